/* Printing expressions and kernels.  */

#include "ir/text.h"

#include <ctype.h>
#include <inttypes.h>

static const struct
{
  const char *spelling;
  int operands;
} ops[OP_COUNT] = {
#define OP(id, spelling, operands) { spelling, operands },
#include "ir/ops.def"
#undef OP
};

const char *const sharing_names[]
    = { "boxes", "squares", "fixed", "pipeline", NULL };

const char *
op_spelling (enum op op)
{
  return ops[op].spelling;
}

int
op_operands (enum op op)
{
  return ops[op].operands;
}

void
print_type (FILE *file, struct type type)
{
  fprintf (file, ":%c%d", TYPE_LETTERS[type.kind], type.bits);
  if (type.lanes > 1)
    fprintf (file, "x%d", type.lanes);
}

static void
print_constant (FILE *file, const struct expr *e)
{
  if (e->type.kind == KIND_BOOL)
    {
      fputs (e->value ? "true" : "false", file);
      return;
    }
  if (e->type.kind == KIND_REAL)
    fprintf (file, "%+.17g", e->real);
  else
    fprintf (file, "%" PRId64, e->value);
  if (!same_type (e->type, INDEX_TYPE))
    print_type (file, e->type);
}

void
print_expr_with (FILE *file, const struct expr *e, after_variable_fn *after,
                 void *data)
{
  const char *spelling = op_spelling (e->op);
  if (e->op == OP_CONST)
    print_constant (file, e);
  else if (e->op == OP_VAR)
    {
      fputs (e->var->name, file);
      if (after)
        after (e->var, data);
    }
  else if (!isalpha ((unsigned char)*spelling))
    {
      fputc ('(', file);
      print_expr_with (file, e->arg[0], after, data);
      fprintf (file, " %s ", spelling);
      print_expr_with (file, e->arg[1], after, data);
      fputc (')', file);
    }
  else
    {
      fputs (spelling, file);
      if (e->op >= OP_CONVERT && e->op <= OP_ALLOCATE)
        print_type (file, e->type);
      if (e->op == OP_LOAD && e->group)
        fprintf (file, "@%" PRId64, e->group);
      if (e->op == OP_CALL)
        fprintf (file, "@%s", e->callee->name);
      fputc ('(', file);
      for (int i = 0; i < e->n_args; i++)
        {
          fputs (i ? ", " : "", file);
          print_expr_with (file, e->arg[i], after, data);
        }
      fputc (')', file);
    }
}

void
print_expr (FILE *file, const struct expr *e)
{
  print_expr_with (file, e, NULL, NULL);
}

/* Print PREFIX, and then E.  */
static void
print_after (FILE *file, const char *prefix, const struct expr *e)
{
  fputs (prefix, file);
  print_expr (file, e);
}

struct printer
{
  FILE *file;
  bool *is_declared; /* By variable.  */
};

/* Print TARGET, with its type if it is a variable not yet seen.  */
static void
print_target (struct printer *p, const struct expr *target)
{
  print_expr (p->file, target);
  if (target->op == OP_VAR && !p->is_declared[target->var->id])
    {
      p->is_declared[target->var->id] = true;
      print_type (p->file, target->type);
    }
}

static void
print_range (struct printer *p, const struct range *r)
{
  print_target (p, r->var);
  if (r->end)
    {
      fputs (" .. ", p->file);
      print_target (p, r->end);
    }
  print_after (p->file, " = ", r->first);
  print_after (p->file, " to ", r->last);
  if (r->step != 1)
    fprintf (p->file, " step %" PRId64, r->step);
  if (r->weight[0])
    {
      print_after (p->file, " weighing ", r->weight[0]);
      print_after (p->file, " to ", r->weight[1]);
    }
}

static void
print_loop_header (struct printer *p, const struct stmt *loop)
{
  if (loop->kind == STMT_PARALLEL)
    {
      fprintf (p->file, "parallel %s ", sharing_names[loop->sharing]);
      print_target (p, loop->target);
      print_after (p->file, " team ", loop->value);
      print_after (p->file, " work ", loop->work);
      print_after (p->file, " tasks ", loop->tasks);
      fputc (' ', p->file);
    }
  if (loop->kind == STMT_TEAM || loop->kind == STMT_WORKSHARE)
    fputs (loop->kind == STMT_TEAM ? "omp parallel" : "omp ", p->file);
  if (loop->kind == STMT_LAUNCH)
    {
      print_after (p->file, "launch ", loop->value);
      fputc (' ', p->file);
    }
  for (int i = 0; i < loop->ranges.n; i++)
    {
      fputs (i ? ", " : "for ", p->file);
      print_range (p, &loop->ranges.at[i]);
    }
  if (loop->simd != SIMD_NEVER)
    fputs (loop->simd == SIMD_IF_SAFE ? " simd_if_safe" : " simd", p->file);
  if (loop->plain_groups)
    fprintf (p->file, " plain %" PRIu64, loop->plain_groups);
  if (loop->unroll)
    fprintf (p->file, " unroll %d", loop->unroll);
  if (loop->lanes)
    fprintf (p->file, " lanes %d", loop->lanes);
  if (loop->copies)
    fprintf (p->file, " copies %d", loop->copies);
  if (loop->slot)
    {
      fputs (" slot ", p->file);
      print_target (p, loop->slot);
    }
  FOR_EACH (var, loop->shared)
    print_after (p->file, " sharing ", var);
}

static void print_block (struct printer *p, const stmt_vec *block, int indent);

static void
print_stmt (struct printer *p, const struct stmt *stmt, int indent)
{
  switch (stmt->kind)
    {
    case STMT_ASSIGN:
      print_target (p, stmt->target);
      print_after (p->file, " = ", stmt->value);
      break;
    case STMT_IF:
    case STMT_WHILE:
      print_after (p->file, stmt->kind == STMT_IF ? "if " : "while ",
                   stmt->value);
      print_block (p, &stmt->body, indent);
      if (stmt->otherwise.n)
        {
          fputs (" else", p->file);
          print_block (p, &stmt->otherwise, indent);
        }
      break;
    case STMT_FOR:
    case STMT_PARALLEL:
    case STMT_TEAM:
    case STMT_WORKSHARE:
    case STMT_LAUNCH:
      print_loop_header (p, stmt);
      print_block (p, &stmt->body, indent);
      break;
    case STMT_SYNCHRONISE:
      fputs ("synchronise", p->file);
      break;
    case STMT_CALL:
    case STMT_RETURN:
      print_after (p->file, stmt->kind == STMT_CALL ? "do " : "return ",
                   stmt->value);
      break;
    case STMT_INVOKE:
      if (stmt->target)
        print_target (p, stmt->target);
      fputs (stmt->target ? " = invoke" : "invoke", p->file);
      FOR_EACH (input, stmt->part->inputs)
        print_after (p->file, " ", input);
      break;
    case STMT_TRACE:
      fprintf (p->file, "trace \"%s\"", stmt->text);
      break;
    }
}

static void
print_block (struct printer *p, const stmt_vec *block, int indent)
{
  fputs (" {\n", p->file);
  FOR_EACH (stmt, *block)
    {
      fprintf (p->file, "%*s", indent + 2, "");
      print_stmt (p, stmt, indent + 2);
      fputc ('\n', p->file);
    }
  fprintf (p->file, "%*s}", indent, "");
}

static void
print_variables (struct printer *p, const char *prefix, const expr_vec *vars)
{
  fprintf (p->file, "%s (", prefix);
  for (int i = 0; i < vars->n; i++)
    {
      fputs (i ? ", " : "", p->file);
      print_target (p, vars->at[i]);
    }
  fputc (')', p->file);
}

void
print_kernel (FILE *file, const struct kernel *kernel)
{
  struct ir *ir = kernel->ir;
  struct printer p = { file, NEW_ARRAY (ir->arena, bool, ir->vars.n) };
  print_variables (&p, "kernel", &kernel->inputs);
  print_variables (&p, " ->", &kernel->outputs);
  FOR_EACH (var, ir->vars)
    if (var->kind == VAR_BUFFER)
      fprintf (file, " buffer %s %d", var->name, var->bytes);
  print_block (&p, &kernel->body, 0);
  fputc ('\n', file);
}

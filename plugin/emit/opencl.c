/* Programs in OpenCL C.

   Every variable's name ends in an underscore and a number, and has only
   letters and digits before that, so none clashes with the language's.  */

#include "emit/opencl.h"

#include "model/device.h"

#include <inttypes.h>
#include <string.h>

struct printer
{
  struct ir *ir;
  VEC (char) text;
  bool *is_declared; /* By variable.  */
};

static void
add_text (struct printer *p, const char *text)
{
  for (; *text; text++)
    VEC_PUSH (p->ir->arena, p->text, *text);
}

#define LINE(p, indent, ...)                                                  \
  add_text (p, arena_printf ((p)->ir->arena, "%*s%s\n", indent, "",           \
                             arena_printf ((p)->ir->arena, __VA_ARGS__)))

static const char *
finish_text (struct printer *p)
{
  VEC_PUSH (p->ir->arena, p->text, '\0');
  return p->text.at;
}

static int count_mentions (const stmt_vec *block, const struct expr *var);

/* Whether STMT mentions VAR outside the blocks in it.  */
static bool
mentions_itself (const struct stmt *stmt, const struct expr *var)
{
  const struct range *r = stmt->ranges.n ? stmt->ranges.at : NULL;
  return (stmt->target && expr_contains (stmt->target, var))
         || (stmt->value && expr_contains (stmt->value, var))
         || (r
             && (expr_contains (r->first, var)
                 || expr_contains (r->last, var)));
}

static bool
mentions (const struct stmt *stmt, const struct expr *var)
{
  return mentions_itself (stmt, var) || count_mentions (&stmt->body, var)
         || count_mentions (&stmt->otherwise, var);
}

static int
count_mentions (const stmt_vec *block, const struct expr *var)
{
  int count = 0;
  FOR_EACH (stmt, *block)
    count += mentions (stmt, var);
  return count;
}

static void print_block (struct printer *p, const stmt_vec *block, int indent);

/* Print BLOCK as the body of a statement that is INDENT deep.  */
static void
print_body (struct printer *p, const stmt_vec *block, int indent)
{
  const struct stmt *only = block->n == 1 ? block->at[0] : NULL;
  if (only && only->kind == STMT_ASSIGN
      && (only->target->op == OP_LOAD
          || p->is_declared[only->target->var->id]))
    {
      print_block (p, block, indent + 2);
      return;
    }
  LINE (p, indent + 2, "{");
  print_block (p, block, indent + 4);
  LINE (p, indent + 2, "}");
}

const char *
opencl_for (const struct stmt *loop)
{
  struct arena *arena = loop->ir->arena;
  const struct range *r = loop->ranges.at;
  const char *var = r->var->var->name;
  const char *step
      = r->step == 1 ? "++" : arena_printf (arena, " += %" PRId64, r->step);
  const char *last = opencl_expr (r->last);
  bool is_loose = strpbrk (last, "?&|^<>") != NULL;
  return arena_printf (arena, "for (%s %s = %s; %s <= %s%s%s; %s%s)",
                       opencl_type (r->var->type), var, opencl_expr (r->first),
                       var, is_loose ? "(" : "", last, is_loose ? ")" : "",
                       var, step);
}

/* A variable is declared where it is first set.  The generator sets each one
   in a block that holds all that reads that value.  */
static void
print_assignment (struct printer *p, const struct stmt *stmt, int indent)
{
  struct expr *target = stmt->target;
  bool is_new = target->op == OP_VAR && !p->is_declared[target->var->id];
  if (is_new)
    p->is_declared[target->var->id] = true;
  LINE (p, indent, "%s%s%s = %s;", is_new ? opencl_type (target->type) : "",
        is_new ? " " : "", opencl_expr (target), opencl_expr (stmt->value));
}

static void
print_stmt (struct printer *p, const struct stmt *stmt, int indent)
{
  if (stmt->kind == STMT_ASSIGN)
    print_assignment (p, stmt, indent);
  else if (stmt->kind == STMT_SYNCHRONISE)
    LINE (p, indent, "barrier (CLK_LOCAL_MEM_FENCE);");
  else
    {
      if (stmt->kind == STMT_FOR)
        LINE (p, indent, "%s", opencl_for (stmt));
      else
        LINE (p, indent, "if (%s)", opencl_expr (stmt->value));
      print_body (p, &stmt->body, indent);
    }
  if (stmt->otherwise.n)
    {
      LINE (p, indent, "else");
      print_body (p, &stmt->otherwise, indent);
    }
}

/* Whether nothing in BLOCK needs the assignment STMT.  */
static bool
is_dead (const struct stmt *stmt, const struct printer *p,
         const stmt_vec *block)
{
  return stmt->kind == STMT_ASSIGN && stmt->target->op == OP_VAR
         && !p->is_declared[stmt->target->var->id]
         && count_mentions (block, stmt->target) == 1;
}

static void
print_block (struct printer *p, const stmt_vec *block, int indent)
{
  size_t bytes = p->ir->vars.n * sizeof (bool);
  bool *outer = p->is_declared;
  p->is_declared = memcpy (arena_alloc (p->ir->arena, bytes), outer, bytes);
  FOR_EACH (stmt, *block)
    if (!is_dead (stmt, p, block))
      print_stmt (p, stmt, indent);
  p->is_declared = outer;
}

static const char *
parameter (const struct kernel *function, struct expr *input)
{
  struct arena *arena = function->ir->arena;
  const struct expr *load = first_load_from (function, input);
  if (load)
    return arena_printf (arena, "global %s%s *restrict %s",
                         stores_to (&function->body, input) ? "" : "const ",
                         opencl_type (load->type), input->var->name);
  return arena_printf (arena, "%s %s", opencl_type (slot_type (input->type)),
                       input->var->name);
}

static int64_t
group_size (const struct kernel *function, int k)
{
  return k < function->grid->ranges.n ? function->grid->ranges.at[k].step : 1;
}

static void
print_signature (struct printer *p, const struct kernel *function, int number)
{
  LINE (p, 0,
        "\nkernel __attribute__ ((reqd_work_group_size (%" PRId64 ", %" PRId64
        ", %" PRId64 "))) void",
        group_size (function, 0), group_size (function, 1),
        group_size (function, 2));
  const char *start = arena_printf (p->ir->arena, "kernel%d (", number);
  int n = function->inputs.n;
  if (n == 0)
    LINE (p, 0, "%svoid)", start);
  for (int i = 0; i < n; i++)
    LINE (p, 0, "%*s%s%s", (int)strlen (start), i ? "" : start,
          parameter (function, function->inputs.at[i]), i < n - 1 ? "," : ")");
}

static void
print_function (struct printer *p, const struct kernel *function, int number)
{
  print_signature (p, function, number);
  LINE (p, 0, "{");
  FOR_EACH (var, p->ir->vars)
    {
      const struct expr *load
          = var->kind == VAR_BUFFER
                ? first_load_from (function, expr_var (p->ir, var))
                : NULL;
      if (load)
        LINE (p, 2, "local %s %s[%d];", opencl_type (load->type), var->name,
              var->bytes / type_bytes (load->type));
    }
  for (int k = 0; k < function->grid->ranges.n; k++)
    {
      const struct range *r = &function->grid->ranges.at[k];
      if (count_mentions (&function->body, r->var))
        LINE (p, 2, "%s %s = get_group_id (%d);", opencl_type (r->var->type),
              r->var->var->name, k);
      if (count_mentions (&function->body, r->end))
        LINE (p, 2, "%s %s = get_local_id (%d);", opencl_type (r->end->type),
              r->end->var->name, k);
    }
  print_block (p, &function->body, 2);
  LINE (p, 0, "}");
}

static struct printer
new_printer (struct ir *ir)
{
  return (struct printer){ .ir = ir,
                           .is_declared
                           = NEW_ARRAY (ir->arena, bool, ir->vars.n) };
}

const char *
opencl_program (const struct kernel *kernel, bool may_contract)
{
  struct printer p = new_printer (kernel->ir);
  int64_t needs = 0;
  for (int i = 0; i < kernel->launches.n; i++)
    {
      print_function (&p, kernel->launches.at[i], i);
      needs |= device_needs (&kernel->launches.at[i]->body);
    }
  const char *functions = finish_text (&p);

  p = new_printer (kernel->ir);
  if (needs & POLYOPT_DOUBLES)
    LINE (&p, 0, "#pragma OPENCL EXTENSION cl_khr_fp64 : enable");
  LINE (&p, 0, "#pragma OPENCL FP_CONTRACT %s", may_contract ? "ON" : "OFF");
  if (strstr (functions, "floor_div ("))
    add_text (&p, "\n"), add_text (&p, opencl_floor_div);
  add_text (&p, functions);
  return finish_text (&p);
}

/* Return the first call of the library function NAME in STMT, or null.  */
static const struct expr *
find_call (const struct stmt *stmt, const char *name)
{
  const struct expr *call = NULL;
  if (stmt->value && stmt->value->op == OP_CALL
      && strcmp (stmt->value->callee->name, name) == 0)
    return stmt->value;
  FOR_EACH (inner, stmt->body)
    call = call ? call : find_call (inner, name);
  return call;
}

static void
print_launch (struct printer *p, const struct kernel *function, int number,
              int indent)
{
  LINE (p, indent, "launch kernel%d", number);
  for (int k = 0; k < function->grid->ranges.n; k++)
    {
      const struct range *r = &function->grid->ranges.at[k];
      LINE (p, indent + 4, "%c: %s groups of %" PRId64, "xyz"[k],
            opencl_expr (expr_plus (r->last, 1)), r -> step);
    }
}

/* Print what leads to the launches in BLOCK, the next of which is *NUMBER.  */
static void
print_launches (struct printer *p, const struct kernel *kernel,
                const stmt_vec *block, int *number, int indent)
{
  FOR_EACH (stmt, *block)
    {
      const struct expr *in = find_call (stmt, "polyopt_device_copy_in"),
                        *out = find_call (stmt, "polyopt_device_copy_out");
      if (in || out)
        LINE (p, indent, in ? "copy in %s" : "at the end, copy out %s",
              (in ? in : out)->arg[0]->var->name);
      if (stmt->kind == STMT_ASSIGN
          && find_call (stmt, "polyopt_device_buffer")
          && (stmt->value->arg[2]->value & POLYOPT_MERGE))
        LINE (p, indent, "at the end, copy out what changed in %s",
              stmt->target->var->name);
      if (!find_call (stmt, "polyopt_device_launch"))
        continue;
      if (stmt->kind == STMT_CALL)
        print_launch (p, kernel->launches.at[*number], *number, indent),
            ++*number;
      else if (stmt->kind == STMT_FOR)
        LINE (p, indent, "%s", opencl_for (stmt));
      else
        LINE (p, indent, "%s (%s)", stmt->kind == STMT_IF ? "if" : "while",
              opencl_expr (stmt->value));
      print_launches (p, kernel, &stmt->body, number, indent + 2);
    }
}

const char *
launch_tree (const struct kernel *kernel)
{
  struct printer p = new_printer (kernel->ir);
  print_launches (&p, kernel, &kernel->body, &(int){ 0 }, 3);
  return finish_text (&p);
}

/* The loops of a schedule as C, for people to read.

   It shows the order of the iterations, and so leaves out the guard, and says
   only in comments what is packed, vectorised or shared.  Arrays have the
   subscripts that the model found, and a scalar has one for each loop in which
   it has copies.  */

#include "scan/ast.h"
#include "emit/opencl.h"
#include "explain/explain.h"
#include "model/names.h"
#include "schedule/product.h"
#include "schedule/threads.h"

#include <ctype.h>
#include <string.h>

struct lister
{
  struct job *job;
  const struct scop *scop;
  const char *next_name;             /* For the loop that comes next.  */
  const char *names[MAX_LOOP_DEPTH]; /* Those of the loops around.  */
  VEC (const struct var *) labelled;

  /* The instance that is being spelt.  */
  const struct statement *stmt;
  struct expr *const *counters;
};

#define TEXT(l, ...) arena_printf ((l)->job->arena, __VA_ARGS__)

static void
add_line (struct lister *l, stmt_vec *block, const char *text)
{
  emit (l->job->ir, block, STMT_TRACE)->text = text;
}

/* Return a variable that prints as TEXT.  */
static struct expr *
verbatim (struct lister *l, struct type type, const char *text)
{
  struct expr *var = ir_new_var (l->job->ir, VAR_LOCAL, type, "");
  var->var->name = text;
  return var;
}

/* Return what to call VAR.  Values that the source does not tell apart, such
   as the two ends of a vector, are numbered from the second on.  */
static const char *
label_of (struct lister *l, const struct var *var)
{
  int namesakes = 0;
  FOR_EACH (other, l->labelled)
    {
      if (other == var)
        return namesakes ? TEXT (l, "%s%d", var->source_name, namesakes + 1)
                         : var->source_name;
      namesakes += strcmp (other->source_name, var->source_name) == 0;
    }
  VEC_PUSH (l->job->arena, l->labelled, var);
  return label_of (l, var);
}

static struct expr *respell (struct expr *e, void *data);

static const char *
spell (struct lister *l, struct expr *e)
{
  return opencl_expr (expr_rewrite (e, respell, l));
}

static const char *
spell_index (struct lister *l, struct expr *e)
{
  return opencl_expr (expr_collect (expr_rewrite (e, respell, l)));
}

static const char *
spell_element (struct lister *l, const struct access *access)
{
  const struct array *array = access->array;
  const char *text
      = access->row ? spell_element (l, access->row) : array_name (array);
  if (!text)
    text = TEXT (l, "%s%d", array_is_in_memory (array) ? "array" : "scalar",
                 array->id);
  if (access->is_opaque && access->offset)
    return TEXT (
        l, "%s[%s]", text,
        spell_index (l, expr_divide_exactly (poly_to_expr (access->offset),
                                             type_bytes (access->ref->type))));
  int n = array_is_in_memory (array) ? array->n_strides : array->rank;
  for (int k = 0; k < n && access->subscript[k]; k++)
    text = TEXT (l, "%s[%s]", text,
                 spell_index (l, poly_to_expr (access->subscript[k])));
  return text;
}

/* Return E as the listing shows it, or null if that is by its operands.  */
static struct expr *
respell (struct expr *e, void *data)
{
  struct lister *l = data;
  if (l->stmt)
    FOR_EACH (access, l->stmt->accesses)
      if (access->ref == e)
        return verbatim (l, e->type, spell_element (l, access));
  if (e->op == OP_VAR && e->var->kind == VAR_COUNTER && l->stmt)
    {
      const struct statement *stmt = l->stmt;
      l->stmt = NULL;
      struct expr *value
          = expr_rewrite (l->counters[e->var->depth], respell, l);
      l->stmt = stmt;
      return value;
    }

  /* Widening a size is not worth a cast.  */
  const struct expr *named
      = e->op == OP_CONVERT && same_type (e->type, INDEX_TYPE) ? e->arg[0] : e;
  if (named->op == OP_VAR && named->var->source_name
      && named->var->kind != VAR_COUNTER)
    return verbatim (l, e->type, label_of (l, named->var));
  if (e->op == OP_LOAD)
    return verbatim (
        l, e->type,
        TEXT (l, "*(%s *) (%s)", opencl_type (e->type), spell (l, e->arg[0])));
  return NULL;
}

/* USER is a statement, or the side of a product that is to be packed.  */
static void
list_instance (const struct scanner *self, stmt_vec *block, void *user,
               struct expr *const *counters)
{
  struct lister *l = self->data;
  FOR_EACH (stmt, l->scop->statements)
    if (stmt == user)
      {
        l->stmt = stmt;
        l->counters = counters;
        FOR_EACH (a, stmt->body)
          add_line (l, block,
                    TEXT (l, "%s%s = %s;",
                          expr_is (a->condition, true)
                              ? ""
                              : TEXT (l, "if (%s) ", spell (l, a->condition)),
                          spell (l, a->target), spell (l, a->value)));
        l->stmt = NULL;
        return;
      }
  const struct side *side = user;
  add_line (l, block,
            TEXT (l, "/* Pack the operands that vary with %s.  */",
                  loop_name (l->job, side->product->stmt, side->dim)));
}

/* Return the name in the source of the counter that MARK is named after.  */
static const char *
counter_name (const struct lister *l, const struct mark *mark)
{
  FOR_EACH (var, l->job->ir->vars)
    if (var->name == mark->name && var->source_name
        && !strpbrk (var->source_name, ".-"))
      return var->source_name;
  return "c";
}

static const char *
comment_on (struct lister *l, const struct mark *mark)
{
  switch (mark->kind)
    {
    case MARK_REGISTER_TILE:
      return "A tile of results in vector registers, with packed operands.";
    case MARK_THREADS:
      return mark->threading->sharing == POLYOPT_PIPELINE
                 ? "On a pipeline of threads."
                 : "Shared among threads.";
    case MARK_JAM:
      return TEXT (l, "The loop inside, of up to %d iterations, is unrolled.",
                   mark->size);
    default:
      if (mark->lanes)
        return TEXT (l, "In vectors, %d iterations at a time.",
                     mark->lanes * mark->copies);
      if (mark->copies)
        return TEXT (l, "Unrolled %d times, and jammed.", mark->copies);
      return mark->unroll > 1 ? TEXT (l, "Unrolled %d times.", mark->unroll)
                              : NULL;
    }
}

/* Add to BLOCK the OpenMP loop over the seats that share the tasks of T, and
   return its body.  */
static stmt_vec *
list_seats (struct lister *l, stmt_vec *block, const struct threading *t)
{
  add_line (l, block,
            TEXT (l, "#pragma omp parallel for%s schedule(static, 1)",
                  t->n_cuts > 1 ? TEXT (l, " collapse(%d)", t->n_cuts) : ""));
  for (int k = 0; k < t->n_cuts; k++)
    block = &emit_for (block, verbatim (l, INDEX_TYPE, TEXT (l, "seat%d", k)),
                       expr_index (l->job->ir, 0),
                       verbatim (l, INDEX_TYPE, TEXT (l, "last_seat%d", k)))
                 ->body;
  add_line (l, block, "/* Only the iterations that belong to this seat.  */");
  return block;
}

static stmt_vec *
list_mark (const struct scanner *self, stmt_vec *block, void *user)
{
  const struct mark *mark = user;
  struct lister *l = self->data;
  const char *comment = comment_on (l, mark);
  if (comment)
    add_line (l, block, TEXT (l, "/* %s  */", comment));
  if (mark->kind == MARK_THREADS && uses_openmp (l->job->options))
    block = list_seats (l, block, mark->threading);
  l->next_name = counter_name (l, mark);
  if (mark->kind == MARK_TILES)
    l->next_name = TEXT (l, "%s%d", l->next_name, mark->size);
  return block;
}

static bool
is_taken (const struct lister *l, const char *name, int depth)
{
  for (int d = 0; d < depth; d++)
    if (strcmp (l->names[d], name) == 0)
      return true;
  FOR_EACH (var, l->job->ir->vars)
    if (var->kind <= VAR_PRELOAD && var->source_name
        && strcmp (var->source_name, name) == 0)
      return true;
  return false;
}

static struct expr *
name_loop (const struct scanner *self, int depth)
{
  struct lister *l = self->data;
  const char *name = l->next_name ? l->next_name : "c";
  while (is_taken (l, name, depth))
    name = TEXT (l, "%s%s", name,
                 isdigit (name[strlen (name) - 1]) ? "_" : "1");
  l->next_name = NULL;
  return verbatim (l, INDEX_TYPE, l->names[depth] = name);
}

/* Return the comment that STMT amounts to, if it has no code inside.  */
static const char *
as_comment (const struct stmt *stmt)
{
  if (stmt->kind == STMT_TRACE)
    return strchr ("/#", *stmt->text) ? stmt->text : NULL;
  return stmt->body.n == 1 ? as_comment (stmt->body.at[0]) : NULL;
}

static void print_block (FILE *file, struct lister *l, const stmt_vec *block,
                         int indent);

static void
print_body (FILE *file, struct lister *l, const stmt_vec *block, int indent,
            bool needs_braces)
{
  int count = 0;
  FOR_EACH (stmt, *block)
    count += !as_comment (stmt);
  if (count == 1 && !needs_braces)
    {
      print_block (file, l, block, indent + 2);
      return;
    }
  fprintf (file, "%*s{\n", indent + 2, "");
  print_block (file, l, block, indent + 4);
  fprintf (file, "%*s}\n", indent + 2, "");
}

static void
print_block (FILE *file, struct lister *l, const stmt_vec *block, int indent)
{
  stmt_vec spelt = { 0 };
  emit_rewritten (&spelt, block, respell, l);
  FOR_EACH (stmt, spelt)
    {
      const char *line
          = stmt->kind == STMT_TRACE ? stmt->text : as_comment (stmt);
      fprintf (file, "%*s%s\n", indent, "",
               line ? line
               : stmt->kind == STMT_FOR
                   ? opencl_for (stmt)
                   : TEXT (l, "if (%s)", opencl_expr (stmt->value)));
      if (line)
        continue;
      print_body (file, l, &stmt->body, indent, stmt->otherwise.n > 0);
      if (stmt->otherwise.n)
        {
          fprintf (file, "%*selse\n", indent, "");
          print_body (file, l, &stmt->otherwise, indent, false);
        }
    }
}

void
print_listing (FILE *file, const struct schedule *schedule, const char *title)
{
  struct job *job = schedule->scop->job;
  struct lister l = { .job = job, .scop = schedule->scop };
  stmt_vec block = { 0 };
  job_renew_budget (job);
  scan_schedule (&(struct scanner){ .emit = list_instance,
                                    .mark = list_mark,
                                    .counter = name_loop,
                                    .job = job,
                                    .data = &l },
                 &block, schedule->tree);
  fprintf (file, "/* %s: %s.  */\n", title, summarise (schedule));
  if (job_ok (job))
    print_block (file, &l, &block, 0);
  else
    fputs ("/* Its loops are too intricate to list.  */\n", file);
  fputc ('\n', file);
}

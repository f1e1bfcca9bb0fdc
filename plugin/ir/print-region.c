/* Printing a region, as it is lifted or as it is normalised.  */

#include "ir/text.h"

#include <inttypes.h>

const char *const leave_names[]
    = { "branch", "strided", "jagged", "ragged", "other_stride", NULL };

struct printer
{
  FILE *file;
  bool *is_declared; /* By variable.  */
};

/* Print the type and the flags of VAR, if this is its first appearance.  */
static void
declare (const struct var *var, void *data)
{
  struct printer *p = data;
  if (p->is_declared[var->id])
    return;
  p->is_declared[var->id] = true;
  print_type (p->file, var->type);
#define PRINT_VAR_FLAG(field, word)                                           \
  fputs (var->field ? " " word : "", p->file);
  VAR_FLAGS (PRINT_VAR_FLAG)
  if (var->bytes)
    fprintf (p->file, " spanning %d", var->bytes);
}

/* Print PREFIX, and then E.  */
static void
print_after (struct printer *p, const char *prefix, const struct expr *e)
{
  fputs (prefix, p->file);
  print_expr_with (p->file, e, declare, p);
}

/* Return what GUARD asks beyond TEST, GUARD itself if it does not start with
   TEST, or null if it asks no more.  */
static const struct expr *
beyond (const struct expr *guard, const struct expr *test)
{
  if (guard == test || expr_is (guard, true))
    return NULL;
  return guard->op == OP_AND && guard->arg[0] == test ? guard->arg[1] : guard;
}

/* Whether each guard in LOOP starts with the test for going on.  */
static bool
tests_at_top (const struct region_loop *loop)
{
  FOR_EACH (step, loop->body)
    if (expr_is (step->guard, true)
        || beyond (step->guard, loop->again) == step->guard)
      return false;
  return true;
}

static void print_steps (struct printer *p, const step_vec *steps,
                         const struct expr *test, int indent);

static void
print_loop (struct printer *p, const struct region_loop *loop, int indent)
{
  bool is_for = tests_at_top (loop);
  int n_carried = loop->counter ? 0 : loop->carried.n;
  fputs (is_for ? "for" : "do", p->file);
  if (loop->counter)
    {
      print_after (p, " ", loop->counter);
      print_after (p, " from ", loop->first);
    }
  if (loop->stride)
    print_after (p, " by ", loop->stride);
  for (int i = 0; i < n_carried; i++)
    {
      print_after (p, " carrying ", loop->carried.at[i].var);
      print_after (p, " from ", loop->carried.at[i].initial);
    }
  if (is_for)
    print_after (p, " while ", loop->again);
  print_steps (p, &loop->body, is_for ? loop->again : NULL, indent);
  if (!is_for)
    print_after (p, " while ", loop->again);
  for (int i = 0; i < n_carried; i++)
    print_after (p, " next ", loop->carried.at[i].next);
}

static void
print_assignment (struct printer *p, const struct step *step)
{
  print_after (p, step->kind == STEP_PRELOAD ? "preload " : "", step->target);
  print_after (p, " = ", step->value);
#define PRINT_STEP_FLAG(field, word)                                          \
  fputs (step->field ? " " word : "", p->file);
  STEP_FLAGS (PRINT_STEP_FLAG)
  if (step->record.bytes)
    fprintf (p->file, " record %" PRId64, step->record.bytes);
  if (step->record.offset)
    fprintf (p->file, " offset %" PRId64, step->record.offset);
  FOR_EACH (var, step->steered_by)
    print_after (p, " steered by ", var);
  for (int i = 0; i < step->overtaken_by.n; i++)
    fprintf (p->file, " overtaken %d", step->overtaken_by.at[i]);
}

/* Print STEPS in braces, and leave TEST, if any, out of their guards.  */
static void
print_steps (struct printer *p, const step_vec *steps, const struct expr *test,
             int indent)
{
  fputs (" {\n", p->file);
  FOR_EACH (step, *steps)
    {
      const struct expr *guard = beyond (step->guard, test);
      fprintf (p->file, "%*s", indent + 2, "");
      if (guard)
        {
          print_after (p, "if ", guard);
          fputc (' ', p->file);
        }
      if (step->kind == STEP_LEAVE)
        fprintf (p->file, "leave %s", leave_names[step->leaves]);
      else if (step->kind == STEP_LOOP)
        print_loop (p, step->loop, indent + 2);
      else
        print_assignment (p, step);
      fputc ('\n', p->file);
    }
  fprintf (p->file, "%*s}", indent, "");
}

static void
print_variables (struct printer *p, const char *prefix, const expr_vec *vars)
{
  fprintf (p->file, "%s (", prefix);
  for (int i = 0; i < vars->n; i++)
    print_after (p, i ? ", " : "", vars->at[i]);
  fputc (')', p->file);
}

void
print_region (FILE *file, const struct region *region)
{
  struct ir *ir = region->ir;
  struct printer p = { file, NEW_ARRAY (ir->arena, bool, ir->vars.n) };
  print_variables (&p, "region", &region->inputs);
  print_variables (&p, " ->", &region->outputs);
  if (region->errno_address)
    print_after (&p, " errno ", region->errno_address);
  print_steps (&p, &region->body, NULL, 0);
  fputc ('\n', file);
}

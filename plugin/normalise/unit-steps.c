/* A version for strides of one.

   The test in "if (y * stride + dy < height)" is not affine, and would hide
   the shape of its nest.  The kernel is made for the commonest stride, unless
   the multiplier is a loop's bound and so more likely the length of a row.  */

#include "normalise/normalise.h"
#include "normalise/outline.h"

static struct expr *
without_conversions (struct expr *e)
{
  while (e->op == OP_CONVERT && is_integer (e->arg[0]->type))
    e = e->arg[0];
  return e;
}

/* Add to DATA the variable by which E multiplies a counter, if it does.  */
static struct expr *
find_multiplier (struct expr *e, void *data)
{
  for (int i = 0; e->op == OP_MUL && i < 2; i++)
    {
      struct expr *factor = without_conversions (e->arg[i]);
      if (factor->op == OP_VAR && expr_is_invariant (factor)
          && e->arg[!i]->counters)
        expr_vec_add (data, factor);
    }
  return e->counters ? NULL : e;
}

static struct expr *
search_tests (struct expr *e, void *data)
{
  if ((op_is_comparison (e->op) || e->op == OP_MIN || e->op == OP_MAX)
      && expr_is_static (e) && !(e->traits & HAS_POINTER))
    expr_rewrite (e, find_multiplier, data);
  return e->counters ? NULL : e;
}

static bool
bounds_a_loop (const struct outline *outline, const struct expr *var)
{
  for (int at = 0; at < outline->lines.n; at++)
    {
      const struct region_loop *loop = outline->lines.at[at].step->loop;
      if (loop
          && (expr_contains (loop->first, var)
              || expr_contains (loop->again, var)))
        return true;
    }
  return false;
}

static void
append_test (step_vec *steps, struct expr *guard, struct expr *var)
{
  step_append (steps, STEP_LEAVE, NO_ORIGIN,
               expr_and (guard, expr_with_int (OP_NE, var, 1)))
      ->leaves
      = LEAVE_IF_STRIDED;
}

/* Have STEPS take VAR for 1, and test it wherever they preload it.  */
static void
assume_one (step_vec *steps, struct expr *var)
{
  struct expr *one = expr_int (var->ir, var->type, 1);
  struct substitution by_one = { 1, &var, &one };
  step_vec result = { 0 };
  FOR_EACH (step, *steps)
    {
      VEC_PUSH (var->ir->arena, result, step);
      step->guard = expr_replace (step->guard, var, one);
      if (step->loop)
        assume_one (&step->loop->body, var);
      else if (step->target == var)
        append_test (&result, step->guard, var);
      else
        step_rewrite (step, expr_substitute, &by_one);
    }
  *steps = result;
}

void
assume_unit_steps (struct region *region)
{
  struct outline outline = outline_region (region);
  expr_vec multipliers = { 0 };
  for (int at = 0; at < outline.lines.n; at++)
    if (outline.lines.at[at].step->kind == STEP_ASSIGN)
      step_rewrite (outline.lines.at[at].step, search_tests, &multipliers);
    else if (outline.lines.at[at].step->kind == STEP_LOOP)
      expr_rewrite (outline.lines.at[at].step->guard, search_tests,
                    &multipliers);

  FOR_EACH (var, multipliers)
    if (!bounds_a_loop (&outline, var))
      {
        assume_one (&region->body, var);
        step_vec steps = { 0 };
        if (var->var->kind == VAR_INPUT)
          append_test (&steps, expr_bool (var->ir, true), var);
        FOR_EACH (step, region->body)
          VEC_PUSH (var->ir->arena, steps, step);
        region->body = steps;
      }
}

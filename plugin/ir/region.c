/* Building and rewriting the steps of a region.  */

#include "ir/region.h"

struct step *
step_append (step_vec *steps, enum step_kind kind, origin_t origin,
             struct expr *guard)
{
  struct arena *arena = guard->ir->arena;
  struct step *step = NEW (arena, struct step);
  step->kind = kind;
  step->origin = origin;
  step->guard = guard;
  if (kind == STEP_LOOP)
    {
      step->loop = NEW (arena, struct region_loop);
      step->loop->origin = origin;
    }
  VEC_PUSH (arena, *steps, step);
  return step;
}

struct step *
step_append_assign (step_vec *steps, origin_t origin, struct expr *guard,
                    struct expr *target, struct expr *value)
{
  struct step *step = step_append (steps, STEP_ASSIGN, origin, guard);
  step->target = target;
  step->value = value;
  return step;
}

static step_vec
copy_steps (const step_vec *steps)
{
  step_vec copies = { 0 };
  FOR_EACH (step, *steps)
    {
      struct step *copy
          = step_append (&copies, step->kind, step->origin, step->guard);
      struct region_loop *loop = copy->loop;
      *copy = *step;
      copy->loop = loop;
      if (loop)
        {
          *loop = *step->loop;
          loop->body = copy_steps (&step->loop->body);
        }
    }
  return copies;
}

struct region *
copy_region (const struct region *region)
{
  struct region *copy = NEW (region->ir->arena, struct region);
  *copy = *region;
  copy->body = copy_steps (&region->body);
  return copy;
}

void
step_rewrite (struct step *step,
              struct expr *(*replace) (struct expr *, void *), void *data)
{
  step->guard = expr_rewrite (step->guard, replace, data);
  if (step->target)
    {
      step->target = expr_rewrite (step->target, replace, data);
      step->value = expr_rewrite (step->value, replace, data);
    }
  if (step->loop)
    {
      step->loop->first = expr_rewrite (step->loop->first, replace, data);
      step->loop->again = expr_rewrite (step->loop->again, replace, data);
      if (step->loop->stride)
        step->loop->stride = expr_rewrite (step->loop->stride, replace, data);
      FOR_EACH (inner, step->loop->body)
        step_rewrite (inner, replace, data);
    }
}

void
step_replace (struct step *step, struct expr *from, struct expr *to)
{
  step_rewrite (step, expr_substitute,
                &(struct substitution){ 1, &from, &to });
}

bool
step_reads (const struct step *step, const struct expr *part)
{
  if (expr_contains (step->guard, part))
    return true;
  return step->target
         && (expr_contains (step->value, part)
             || (step->target->op == OP_LOAD
                 && expr_contains (step->target->arg[0], part)));
}

struct expr *
conjuncts_that_are (struct expr *condition, bool are_static)
{
  expr_vec all = { 0 };
  struct expr *kept = expr_bool (condition->ir, true);
  expr_conjuncts (condition, &all);
  FOR_EACH (test, all)
    if (expr_is_static (test) == are_static)
      kept = expr_and (kept, test);
  return kept;
}

bool
step_is_too_large (const struct step *step)
{
  return step->guard->size == MAX_EXPR_SIZE
         || (step->target
             && (step->target->size == MAX_EXPR_SIZE
                 || step->value->size == MAX_EXPR_SIZE));
}

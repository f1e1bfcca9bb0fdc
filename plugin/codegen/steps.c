/* The steps of a region as code, in their own order.  */

#include "codegen/steps.h"

#include "normalise/induction.h"

static bool
does_work (const struct step *step)
{
  return step->kind == STEP_ASSIGN || step->kind == STEP_LOOP;
}

/* Whether the iteration in which the test of LOOP fails does nothing.  */
static bool
tests_at_top (const struct region_loop *loop)
{
  FOR_EACH (step, loop->body)
    if (does_work (step) && !expr_implies (step->guard, loop->again))
      return false;
  return true;
}

/* Return GUARD, given that the conjuncts of KNOWN hold.  */
static struct expr *
given (struct expr *guard, struct expr *known)
{
  expr_vec tests = { 0 };
  struct expr *rest = expr_bool (guard->ir, true);
  expr_conjuncts (guard, &tests);
  FOR_EACH (test, tests)
    if (!expr_implies (known, test))
      rest = expr_and (rest, test);
  return rest;
}

static void
emit_given (const struct step_emitter *emitter, stmt_vec *block,
            const step_vec *steps, struct expr *known)
{
  FOR_EACH (step, *steps)
    {
      struct expr *guard = known ? given (step->guard, known) : step->guard;
      if (!does_work (step))
        continue;
      if (emitter->emit)
        emitter->emit (emitter, block, step, guard);
      else if (step->loop)
        emit_region_loop (emitter, emit_if (block, guard), step->loop);
      else
        emit_assignment_step (emit_if (block, guard), step);
    }
}

void
emit_steps (const struct step_emitter *emitter, stmt_vec *block,
            const step_vec *steps)
{
  emit_given (emitter, block, steps, NULL);
}

/* If LOOP, which has become RESULT at the end of BLOCK, tests its counter as
   an int, give that a variable.  GCC finds no strides behind a truncation.  */
static void
narrow_counter (stmt_vec *block, struct stmt *result,
                const struct region_loop *loop)
{
  struct expr *truncated
      = expr_convert (scalar_type (KIND_SIGNED, 32), loop->counter);
  if (!expr_contains (loop->again, expr_to_index (truncated)))
    return;
  block->n--;
  struct expr *narrow = emit_var (block, "narrow",
                                  expr_convert (truncated->type, loop->first));
  stmt_vec body = { 0 };
  emit_replaced (&body, &result->body, 1, &truncated, &narrow);
  emit_assign (&body, narrow, expr_plus (narrow, 1));
  result->body = body;
  emit_stmt (block, result);
}

struct stmt *
emit_region_loop (const struct step_emitter *emitter, stmt_vec *block,
                  const struct region_loop *loop)
{
  struct region_loop header = *loop;
  header.body = (step_vec){ 0 };
  struct expr *last = count_trips (&header, loop->origin);
  bool is_at_top = tests_at_top (loop);
  struct stmt *result = emit_for (block, loop->counter, loop->first,
                                  expr_plus (last, -is_at_top));
  result->origin = loop->origin;
  emit_given (emitter, &result->body, &loop->body,
              is_at_top ? loop->again : NULL);
  if (is_at_top)
    narrow_counter (block, result, loop);
  return result;
}

void
emit_assignment_step (stmt_vec *block, const struct step *step)
{
  /* GCC may keep this as a branch, as it may in the source.  */
  struct expr *value = step->value;
  if (value->op == OP_SELECT && step->target->op == OP_VAR
      && value->arg[2] == step->target)
    {
      emit_assign (emit_if (block, value->arg[0]), step->target, value->arg[1])
          ->origin
          = step->origin;
      return;
    }
  struct expr *old
      = step->is_swap ? emit_var (block, "old", step->target) : NULL;
  emit_assign (block, step->target, step->value)->origin = step->origin;
  if (old)
    emit_assign (block, step->value, old)->origin = step->origin;
}

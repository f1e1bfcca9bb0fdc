/* The loop of a solver, and its loads.  */

#include "normalise/solver.h"

#include "normalise/outline.h"

enum
{
  /* After so many iterations the host takes over, from the start.  */
  MAX_ITERATIONS = 1 << 29
};

struct expr *
give_up (struct ir *ir, struct type type)
{
  static const struct callee callee
      = { .name = "give_up", .handle = LIBRARY_FUNCTION };
  return expr_call (ir, type, &callee, 0, NULL);
}

/* The source may stop before it gets to a size or a base.  So the guard asks
   whether it can load one.  */
void
start_solver (struct region *region)
{
  struct outline outline = outline_region (region);
  for (int at = 0; at < outline.lines.n; at++)
    {
      struct step *step = outline.lines.at[at].step;
      if (step->kind == STEP_ASSIGN && step->value->op == OP_LOAD
          && !step->is_safe)
        step->is_safe = step->is_probed = true;
    }
  region->is_solver = true;
}

void
bound_solver (struct region_loop *loop)
{
  if (expr_contains (conjuncts_that_are (loop->again, true), loop->counter))
    return;
  struct expr *is_early
      = expr_lt (loop->counter, expr_plus (loop->first, MAX_ITERATIONS));
  step_append_assign (&loop->body, loop->origin,
                      expr_and (expr_not (is_early), loop->goes_on),
                      loop->goes_on, give_up (is_early->ir, BOOL_TYPE));
  loop->again = expr_and (is_early, loop->again);
}

/* Have every step of LOOP, which is in REGION, depend on a flag.  That becomes
   its GOES_ON, and is cleared only by the last step.  */
static void
predicate_steps (struct region *region, struct region_loop *loop)
{
  struct expr *runs = ir_new_var (region->ir, VAR_SCALAR, BOOL_TYPE, "runs");
  FOR_EACH (step, region->body)
    if (step->target == loop->goes_on)
      step->target = runs;
  step_append_assign (&loop->body, loop->origin, expr_bool (region->ir, true),
                      runs, loop->goes_on);
  FOR_EACH (step, loop->body)
    if (step->kind != STEP_PRELOAD)
      {
        expr_vec tests = { 0 };
        expr_conjuncts (step->guard, &tests);
        step->guard = runs;
        FOR_EACH (test, tests)
          step->guard = expr_and (step->guard, test);
      }
  loop->goes_on = runs;

  /* No row is sure to be loaded any more, so the guard probes their tables. */
  region->has_readable_rows = true;
}

bool
finish_solver (struct job *job, struct region *region)
{
  region->is_led_by_data = false;
  FOR_EACH (step, region->body)
    if (step->loop && step->loop->goes_on)
      predicate_steps (region, step->loop);
  return cover_ragged_loops (job, region);
}

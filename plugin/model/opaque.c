/* Finding what the iterations of an opaque loop may do.  */

#include "model/opaque.h"

enum
{
  MAX_ACCESSES = 4000,

  /* What a division or a call counts for.  */
  SLOW_OPERATIONS = 16
};

struct surveyor
{
  struct opaque_loop *o;
  struct evolutions values;
  enum errno_effect errno_effect;
};

/* The loop ACTION at DEPTH.  The guard can tell if it runs, where IS_EXACT. */
struct surroundings
{
  struct action *action;
  int depth;
  bool is_exact;
};

/* Return an action of KIND for STEP, under those of its tests that are fixed.
 */
static struct action
action_for (const struct surveyor *s, enum action_kind kind,
            const struct step *step, struct surroundings around)
{
  struct action action = { .kind = kind,
                           .step = step,
                           .guard = expr_bool (s->values.ir, true),
                           .is_certain = around.is_exact };
  expr_vec tests = { 0 };
  expr_conjuncts (step->guard, &tests);
  FOR_EACH (test, tests)
    if (test != around.action->step->loop->again
        || !around.action->loop.is_at_top)
      {
        struct expr *fixed = fixed_value (&s->values, test, action.is_certain);
        if (fixed)
          action.guard = expr_and (action.guard, fixed);
        else
          action.is_certain = false;
      }
  return action;
}

static struct action *
add_action (const struct surveyor *s, struct action *loop,
            struct action action)
{
  struct action *copy = NEW (s->o->job->arena, struct action);
  *copy = action;
  VEC_PUSH (s->o->job->arena, loop->body, copy);
  return copy;
}

/* Whether E is computed from scalars alone.  */
static bool
is_pure (const struct expr *e)
{
  return !(e->traits & (HAS_LOAD | HAS_CALL));
}

/* Whether ADDRESS moves with COUNT by the same in all the inner iterations. */
static bool
has_one_slope (const struct poly *address, const struct expr *count)
{
  const struct poly *slope = poly_coefficient (address, count);
  return slope && !poly_counters (slope) && is_linear_in (address, count);
}

/* Whether the load REF of STEP needs no action.  Its type is no proof of that,
   since a later iteration may give the memory another.  */
static bool
is_harmless (const struct step *step, const struct expr *ref)
{
  return ref == step->value && step->is_unclobbered
         && ref->group == GROUP_UNALIASED;
}

/* Add ACTION to LOOP, as an access to REF.  Within a larger expression, that
   may not be made at all.  */
static void
add_access (struct surveyor *s, struct action *loop, struct action action,
            struct expr *ref)
{
  const struct step *step = action.step;
  const struct expr *count = s->o->outer->loop.count;
  action.ref = ref;
  action.address = evolved_poly (
      &s->values, ref->arg[0],
      action.is_certain && (ref == step->value || ref == step->target));
  if (action.address && !has_one_slope (action.address, count))
    action.address = NULL;
  if (action.kind == ACTION_READ && is_harmless (step, ref))
    return;
  if (!action.address || !is_pure (ref->arg[0]))
    decline (s->o->job, REASON_SUBSCRIPT, step->origin);
  else if (s->o->accesses.n == MAX_ACCESSES)
    decline_over (s->o->job, step->origin, MAX_ACCESSES, "accesses");
  else
    VEC_PUSH (s->o->job->arena, s->o->accesses, add_action (s, loop, action));
}

/* Whether any thread may make a call of CALLEE.  The tasks of a loop must not
   set errno to different values.  */
static bool
allows_call (struct surveyor *s, const struct callee *callee)
{
  if (callee->errno_effect != ERRNO_UNTOUCHED)
    {
      if (s->errno_effect == ERRNO_UNTOUCHED)
        s->errno_effect = callee->errno_effect;
      if (callee->errno_effect != s->errno_effect
          || callee->errno_effect == ERRNO_ANY)
        return false;
    }
  return !callee->reads_memory && !callee->may_know_thread;
}

/* Add to LOOP the reads of E, which is a part of the step of ACTION.  */
static void
survey_reads (struct surveyor *s, struct action *loop, struct action action,
              struct expr *e)
{
  if (!(e->traits & (HAS_LOAD | HAS_CALL | HAS_REAL)))
    return;
  loop->operations
      += e->op == OP_CALL || e->op == OP_DIV ? SLOW_OPERATIONS : e->n_args > 0;
  for (int i = 0; i < e->n_args; i++)
    survey_reads (s, loop, action, e->arg[i]);
  if (e->op == OP_CALL && !allows_call (s, e->callee))
    decline (s->o->job, REASON_CALL, action.step->origin);
  if (e->op == OP_LOAD)
    add_access (s, loop, action, e);
}

static void
survey_assignment (struct surveyor *s, const struct step *step,
                   struct surroundings around)
{
  struct action action = action_for (s, ACTION_READ, step, around);
  survey_reads (s, around.action, action, step->value);
  if (step->is_move)
    decline (s->o->job, REASON_SUBSCRIPT, step->origin);
  if (step->target->op == OP_VAR)
    {
      evolve_step (&s->values, step, action.is_certain);
      return;
    }
  around.action->operations++;
  action.kind = ACTION_WRITE;
  add_access (s, around.action, action, step->target);
}

static bool
has_pure_control (const struct step *step)
{
  bool has = is_pure (step->guard) && step->guard->size < MAX_EXPR_SIZE;
  for (int i = 0; step->loop && i < step->loop->carried.n; i++)
    has &= is_pure (step->loop->carried.at[i].initial)
           && is_pure (step->loop->carried.at[i].next);
  return has && (!step->loop || is_pure (step->loop->again));
}

static void survey_body (struct surveyor *s, struct surroundings around);

static void
survey_loop (struct surveyor *s, const struct step *step,
             struct surroundings around)
{
  struct action *action = add_action (
      s, around.action, action_for (s, ACTION_LOOP, step, around));
  action->loop = evolve_loop (&s->values, step->loop, around.depth + 1,
                              action->is_certain);
  survey_body (
      s, (struct surroundings){ action, around.depth + 1,
                                action->is_certain && action->loop.count });
  forget_loop (&s->values, step->loop);
}

static void
survey_body (struct surveyor *s, struct surroundings around)
{
  struct job *job = s->o->job;
  FOR_EACH (step, around.action->step->loop->body)
    if (!job_ok (job))
      return;
    else if (!has_pure_control (step)
             || (step->loop && around.depth + 1 == MAX_DEPTH))
      decline (job, REASON_CONTROL_FLOW, step->origin);
    else if (step->loop)
      survey_loop (s, step, around);
    else if (step->kind == STEP_ASSIGN)
      survey_assignment (s, step, around);
    else if (!add_action (s, around.action,
                          action_for (s, ACTION_LEAVE, step, around))
                  ->is_certain)
      decline (job, REASON_EARLY_EXIT, step->origin);
}

/* Whether TEST holds of the count of LOOP and each action within WHOLE.  */
static bool
holds_within (const struct action *whole, const struct action *loop,
              bool (*test) (const struct action *, const struct expr *))
{
  FOR_EACH (action, whole->body)
    if (!test (action, loop->loop.count) || !holds_within (action, loop, test))
      return false;
  return true;
}

static bool
has_steady_control (const struct action *action, const struct expr *count)
{
  return !((action->guard->counters
            | (action->loop.count ? action->loop.iterations->counters : 0))
           & count->counters);
}

static bool
is_linear (const struct action *action, const struct expr *count)
{
  return has_steady_control (action, count)
         && (!action->ref
             || (is_linear_in (action->address, count)
                 && is_linear_in (action->folded, count)));
}

bool
has_extremes_at_ends (const struct action *loop)
{
  return holds_within (loop, loop, is_linear);
}

bool
has_work_array (const struct action *action)
{
  FOR_EACH (inner, action->body)
    if (has_work_array (inner))
      return true;
  return action->ref && is_work_array (action->footprint);
}

static bool
repeats_work_arrays (const struct action *action, const struct expr *count)
{
  return !has_work_array (action)
         || (has_steady_control (action, count)
             && !(action->ref
                  && (poly_counters (action->address) & count->counters)));
}

bool
varies_work_arrays (const struct action *loop)
{
  return !holds_within (loop, loop, repeats_work_arrays);
}

/* The guard must not run in full a loop that the source may never run.  */
static bool
is_cheap (const struct action *action, const struct expr *count)
{
  (void)count;
  return !action->loop.count || action->is_certain
         || (has_extremes_at_ends (action) && !varies_work_arrays (action));
}

/* Find the loop of the region, and take in what precedes it.  A kernel may
   still refuse there, so nothing must have been stored.  */
static const struct step *
find_loop (struct surveyor *s)
{
  const step_vec *body = &s->o->region->body;
  const struct step *loop = NULL;
  for (int at = 0; at < body->n; at++)
    {
      const struct step *step = body->at[at];
      if (step->kind == STEP_ASSIGN ? step->target->op != OP_VAR
                                    : loop != NULL)
        return NULL;
      if (step->loop)
        loop = body->at[s->o->position = at];
      else if (!loop && step->kind == STEP_ASSIGN)
        evolve_invariant (&s->values, step->target);
    }
  return loop && has_pure_control (loop) ? loop : NULL;
}

/* Model the loop STEP itself.  It may carry only induction variables.  */
static bool
enter_outer_loop (struct surveyor *s, const struct step *step)
{
  struct opaque_loop *o = s->o;
  const struct region_loop *loop = step->loop;
  o->outer = NEW (o->job->arena, struct action);
  *o->outer
      = (struct action){ .kind = ACTION_LOOP,
                         .step = step,
                         .loop = evolve_loop (&s->values, loop, 0, true) };
  if (!o->outer->loop.is_at_top)
    return decline (o->job, REASON_TRIP_COUNT, step->origin);
  o->inductions
      = NEW_ARRAY (o->job->arena, const struct poly *, loop->carried.n);
  for (int i = 0; i < loop->carried.n; i++)
    if (!(o->inductions[i]
          = evolved_poly (&s->values, loop->carried.at[i].var, true)))
      return decline (o->job, REASON_NO_PARALLELISM, step->origin);
  return true;
}

struct opaque_loop *
model_opaque_loop (struct job *job, const struct region *region)
{
  struct opaque_loop *o = NEW (job->arena, struct opaque_loop);
  *o = (struct opaque_loop){ .job = job, .region = region };
  struct surveyor s = { .o = o, .values = start_evolutions (region) };
  const struct step *step
      = s.values.ir && job->target.pointer_bits == 64 ? find_loop (&s) : NULL;
  if (!step)
    decline (job, REASON_CONTROL_FLOW, NO_ORIGIN);
  else if (enter_outer_loop (&s, step))
    survey_body (&s, (struct surroundings){ o->outer, 0, true });
  if (job_ok (job) && find_footprints (o)
      && !holds_within (o->outer, o->outer, is_cheap))
    decline (job, REASON_COSTLY_CHECK, NO_ORIGIN);
  return job_ok (job) ? o : NULL;
}

/* Resolving a region's integers into functions of loop counters.

   One walk evaluates the region symbolically.  It is optimistic: it takes
   each carried integer for an induction variable, and each load from a fixed
   address for invariant.  Where that turns out wrong it takes note, and
   starts again.  */

#include "normalise/induction.h"
#include "normalise/normalise.h"
#include "normalise/solver.h"
#include "normalise/resolver.h"
#include "normalise/steering.h"

enum
{
  MAX_WALKS = 12,

  /* The most buffers that may take turns.  */
  MAX_ROTATION = 3
};

static struct expr *
lookup (struct expr *e, void *data)
{
  struct resolver *r = data;
  return e->op == OP_VAR && e->var->id < r->n_lifted ? r->value[e->var->id]
                                                     : NULL;
}

/* Whether E is small enough to walk, also in the form that cannot trap, which
   repeats the operands of each division.  */
static bool
is_manageable (struct expr *e)
{
  return e->size < MAX_EXPR_SIZE
         && (!expr_is_static (e) || without_traps (e)->size < MAX_EXPR_SIZE);
}

static struct expr *
resolve (struct resolver *r, struct expr *e, origin_t origin)
{
  struct expr *result
      = e->size < MAX_EXPR_SIZE ? expr_rewrite (e, lookup, r) : e;
  if (is_manageable (result))
    return result;
  decline_expression (r->job, origin);
  return expr_zero (r->ir, e->type);
}

void
bind_value (struct resolver *r, struct expr *var, struct expr *value)
{
  r->value[var->var->id] = value;
  VEC_PUSH (r->ir->arena, r->resolved, var);
}

void
retract (struct resolver *r, struct expr *var)
{
  r->varies[var->var->id] = r->must_restart = true;
}

struct step *
add_preload (struct resolver *r, const struct step *step, struct expr *guard,
             struct expr *load, struct place place)
{
  load = expr_load (load->type, load->arg[0], 0);
  struct expr *var = NULL;
  for (int i = 0; i < r->preloads.n; i++)
    if (r->preloads.at[i].load == load)
      var = r->preloads.at[i].var;
  if (!var)
    var = ir_new_var (r->ir, VAR_PRELOAD, load->type, step->target->var->name);
  if (!var->var->source_name)
    var->var->source_name = step->target->var->source_name;
  var->var->is_lower_bound |= step->target->var->is_lower_bound;
  VEC_PUSH (r->ir->arena, r->preloads,
            (struct preload){ step->target, load, var });
  struct step *preload
      = step_append (place.steps, STEP_PRELOAD, step->origin, guard);
  preload->target = var;
  preload->value = load;
  preload->is_safe = step->is_safe;
  preload->is_probed = step->is_probed;
  preload->record = step->record;
  preload->is_unclobbered = step->is_unclobbered;
  VEC_PUSH (r->ir->arena, r->preload_steps[step->target->var->id], preload);
  return preload;
}

/* Whether E is a scalar pointer, perhaps with a static offset.  */
static bool
is_in_row (struct expr *e)
{
  return e->type.kind == KIND_POINTER && address_base (e)->op == OP_VAR
         && !expr_is_static (e) && expr_is_static (address_offset (e));
}

static void
resolve_assign (struct resolver *r, const struct step *step,
                struct expr *guard, struct place place)
{
  struct expr *target = step->target;
  struct expr *value = resolve (r, step->value, step->origin);

  /* A barrier makes a member of a structure an array of its own, unless the
     structure is one of many.  */
  if (value->op == OP_BARRIER && value->type.kind == KIND_POINTER
      && !expr_is_invariant (value))
    value = value->arg[0];

  bool is_certain = !place.depends_on_data && expr_is_static (guard);
  bool is_fixed_leaf
      = value->n_args == 0 && !(value->traits & DEPENDS_ON_DATA);

  if (target->op == OP_LOAD)
    {
      target = resolve (r, target, step->origin);
      expr_vec_add (&r->stores, target);
    }
  else if (r->varies[target->var->id])
    ;
  else if (value->op == OP_LOAD && expr_is_invariant (value->arg[0])
           && (is_certain || step->is_safe))
    {
      bind_value (r, target,
                  add_preload (r, step, guard, value, place)->target);
      return;
    }
  else if (expr_is_static (value) || is_fixed_leaf
           || (value->op == OP_ADD && is_in_row (value)))
    {
      bind_value (r, target, value);
      return;
    }
  step_append_assign (place.steps, step->origin, guard, target, value)->is_move
      = step->is_move;
  if (target->op != OP_VAR)
    return;
  struct expr *partner = r->partner[target->var->id];
  r->computed[target->var->id]
      = (struct definition){ value, guard, place.steps };
  if (partner && r->computed[partner->var->id].value && value->op == OP_LOAD
      && r->computed[partner->var->id].value->op == OP_LOAD)
    assume_uniform_rows (r, step, guard, place);
}

/* The carried variables of one loop, during the walk.  */
struct inductions
{
  int n;
  struct carried *carried; /* VAR is the row that it points into, or null.  */
  struct expr **lifted, **stand_in, **step, **closed_form;
};

/* Return the value in iteration COUNT of variable number I, if it takes
   turns with others, as swapped buffers do.  Otherwise return null.  */
static struct expr *
rotation (const struct inductions *in, int i, struct expr *count)
{
  int cycle[MAX_ROTATION], length = 0;
  for (int at = i; length == 0 || at != i;)
    {
      if (length == MAX_ROTATION)
        return NULL;
      cycle[length++] = at;
      struct expr *next = in->carried[at].next;
      for (at = 0; in->stand_in[at] != next;)
        if (++at == in->n)
          return NULL;
    }
  struct expr *turn = expr_with_int (OP_REM, count, length);
  struct expr *value = in->carried[cycle[length - 1]].initial;
  for (int k = length - 2; k >= 0; k--)
    value = expr_select (expr_with_int (OP_EQ, turn, k),
                         in->carried[cycle[k]].initial, value);
  return value;
}

static bool
is_read_in (const step_vec *steps, const struct expr *var)
{
  FOR_EACH (step, *steps)
    if ((step->target && expr_contains (step->target, var))
        || (step->target && expr_contains (step->value, var))
        || (step->loop && is_read_in (&step->loop->body, var)))
      return true;
  return false;
}

/* Return the variable that LOOP's counter should follow, so that subscripts
   read as they do in the source, or -1 if it should count from zero.  */
static int
choose_primary (const struct inductions *in, const struct region_loop *loop)
{
  int primary = -1;
  for (int i = 0; i < in->n; i++)
    if (in->step[i] && (expr_is (in->step[i], 1) || expr_is (in->step[i], -1))
        && in->stand_in[i]->type.kind != KIND_POINTER
        && is_read_in (&loop->body, in->stand_in[i])
        && (primary < 0 || expr_contains (loop->again, in->stand_in[i])))
      primary = i;
  return primary;
}

/* Return what the user calls the variable that counts LOOP, or null.  */
static const char *
name_counter (const struct inductions *in, const struct region_loop *loop,
              int primary)
{
  const char *name
      = primary < 0 ? NULL : in->lifted[primary]->var->source_name;
  for (int i = 0; !name && i < in->n; i++)
    if (in->step[i] && expr_contains (loop->again, in->stand_in[i]))
      name = in->lifted[i]->var->source_name;

  /* The test may be of a count that the compiler keeps beside the user's.  */
  for (int i = 0; !name && i < in->n; i++)
    if (in->step[i] && in->lifted[i]->type.kind != KIND_POINTER)
      name = in->lifted[i]->var->source_name;
  return name;
}

/* Give LOOP, at DEPTH, its counter, and IN its closed forms.  */
static void
find_closed_forms (struct resolver *r, struct inductions *in,
                   struct region_loop *loop, int depth)
{
  for (int i = 0; i < in->n; i++)
    in->step[i] = induction_step (in->carried[i].next, in->stand_in[i]);

  /* The counter of a loop over tiles is how far its one variable has come.  */
  struct expr *stride = NULL;
  if (in->n == 1 && in->step[0] && !in->carried[0].var
      && may_run_over_tiles (loop, in->stand_in[0], in->step[0]))
    stride = in->step[0];
  int primary = choose_primary (in, loop);
  if (stride)
    in->step[0] = expr_index (r->ir, 1);
  loop->counter
      = ir_new_counter (r->ir, INDEX_TYPE, depth,
                        primary < 0 ? "c" : in->lifted[primary]->var->name);
  loop->counter->var->source_name = name_counter (in, loop, primary);
  loop->first = primary < 0
                    ? expr_index (r->ir, 0)
                    : expr_mul (expr_to_index (in->carried[primary].initial),
                                in->step[primary]);

  struct expr *count = expr_sub (loop->counter, loop->first);
  for (int i = 0; i < in->n; i++)
    {
      struct expr *initial = in->carried[i].initial, *step = in->step[i];
      in->closed_form[i]
          = i == primary
                ? expr_convert (initial->type, expr_mul (loop->counter, step))
            : step ? induction_value (initial, step, count)
                   : rotation (in, i, count);
      if (!in->closed_form[i])
        retract (r, in->lifted[i]);
    }
  if (stride)
    set_stride (loop, stride, in->stand_in[0], loop->origin);
}

/* Start the variables that LIFTED carries, before a loop with GUARD.  Return
   those that may be induction variables.  */
static struct inductions
enter_loop (struct resolver *r, const struct step *lifted, struct expr *guard,
            struct place place)
{
  struct arena *arena = r->ir->arena;
  int room = lifted->loop->carried.n;
  struct inductions in = { 0,
                           NEW_ARRAY (arena, struct carried, room),
                           NEW_ARRAY (arena, struct expr *, room),
                           NEW_ARRAY (arena, struct expr *, room),
                           NEW_ARRAY (arena, struct expr *, room),
                           NEW_ARRAY (arena, struct expr *, room) };
  for (int i = 0; i < room; i++)
    {
      struct carried c = lifted->loop->carried.at[i];
      c.initial = resolve (r, c.initial, lifted->origin);
      if (r->varies[c.var->var->id] || !is_integer (c.var->type)
          || !(expr_is_static (c.initial) || is_in_row (c.initial)))
        {
          step_append_assign (place.steps, lifted->origin, guard, c.var,
                              c.initial);
          continue;
        }
      /* For a pointer into a row, it is the offset that is induced.  */
      struct expr *row
          = is_in_row (c.initial) ? address_base (c.initial) : NULL;
      c.initial = row ? address_offset (c.initial) : c.initial;
      c.var = row;
      in.lifted[in.n] = lifted->loop->carried.at[i].var;
      in.stand_in[in.n]
          = ir_new_counter (r->ir, c.initial->type, place.depth, "");
      bind_value (r, in.lifted[in.n],
                  row ? expr_add (row, in.stand_in[in.n]) : in.stand_in[in.n]);
      VEC_PUSH (arena, r->stand_ins, in.stand_in[in.n]);
      VEC_PUSH (arena, r->initials, c.initial);
      in.carried[in.n++] = c;
    }
  return in;
}

/* End the body of LOOP by assigning, all at once, the other variables that
   LIFTED carries.  */
static void
carry_scalars (struct resolver *r, const struct step *lifted,
               struct region_loop *loop)
{
  step_vec copies = { 0 };
  for (int i = 0; i < lifted->loop->carried.n; i++)
    {
      struct carried c = lifted->loop->carried.at[i];
      if (r->value[c.var->var->id])
        continue;
      struct expr *next = ir_new_var (r->ir, VAR_SCALAR, c.var->type, "next");
      step_append_assign (&loop->body, lifted->origin, loop->again, next,
                          resolve (r, c.next, lifted->origin));
      step_append_assign (&copies, lifted->origin, loop->again, c.var, next);
    }

  /* If data may stop LOOP, then its test may be one of these variables.  */
  struct expr *guard = loop->again;
  FOR_EACH (copy, copies)
    {
      copy->guard = guard;
      VEC_PUSH (r->ir->arena, loop->body, copy);
      if (loop->goes_on && expr_contains (guard, copy->target))
        guard = expr_and (loop->goes_on, conjuncts_that_are (guard, true));
    }
}

/* Apply S to the values of the variables from number FIRST on.  */
static void
update_values (struct resolver *r, int first, struct substitution s)
{
  for (int i = first; i < r->resolved.n; i++)
    {
      struct expr **value = &r->value[r->resolved.at[i]->var->id];
      if ((*value)->counters && (*value)->size < MAX_EXPR_SIZE)
        *value = expr_rewrite (*value, expr_substitute, &s);
    }
}

static bool
is_too_large (const step_vec *steps)
{
  FOR_EACH (step, *steps)
    if (step_is_too_large (step)
        || (step->loop && is_too_large (&step->loop->body)))
      return true;
  return false;
}

/* Let data stop LOOP, which has its test but not yet its last steps.  Its
   GOES_ON also gets a first value in BEFORE, and so is not forwarded.  */
static void
allow_stop (struct ir *ir, struct region_loop *loop, step_vec *before)
{
  struct expr *always = expr_bool (ir, true);
  loop->goes_on = ir_new_var (ir, VAR_SCALAR, BOOL_TYPE, "goes_on");
  step_append_assign (&loop->body, loop->origin, always, loop->goes_on,
                      loop->again);
  struct step *step = before->at[--before->n];
  step_append_assign (before, loop->origin, always, loop->goes_on, always);
  VEC_PUSH (ir->arena, *before, step);
}

/* Return the last value of the counter of LOOP, or null.  */
static struct expr *
find_last (struct region_loop *loop)
{
  if (!loop->goes_on)
    return count_trips (loop, loop->origin);
  struct ir *ir = loop->counter->ir;
  struct expr *last = ir_new_var (ir, VAR_SCALAR, INDEX_TYPE, "last");
  step_append_assign (&loop->body, loop->origin, expr_bool (ir, true), last,
                      loop->counter);
  loop->again = conjuncts_that_are (loop->again, true);
  return count_trips (loop, loop->origin) ? last : NULL;
}

static void resolve_steps (struct resolver *r, const step_vec *steps,
                           struct place place);

static void
resolve_loop (struct resolver *r, const struct step *lifted,
              struct expr *guard, struct place place)
{
  int first_inside = r->resolved.n;
  struct inductions in = enter_loop (r, lifted, guard, place);
  struct step *step
      = step_append (place.steps, STEP_LOOP, lifted->origin, guard);
  struct region_loop *loop = step->loop;
  loop->is_call = lifted->loop->is_call;
  resolve_steps (
      r, &lifted->loop->body,
      (struct place){ &loop->body, place.depth + 1,
                      place.depends_on_data || !expr_is_static (guard), &place,
                      guard });
  loop->again = resolve (r, lifted->loop->again, lifted->origin);
  if (r->is_led_by_data && place.depth == 0
      && !(r->is_solver && expr_is_static (loop->again)))
    allow_stop (r->ir, loop, place.steps);
  carry_scalars (r, lifted, loop);
  for (int i = 0; i < in.n; i++)
    {
      struct carried *c = &in.carried[i];
      c->next = resolve (r, c->next, lifted->origin);
      if (c->var && address_base (c->next) == c->var)
        c->next = address_offset (c->next);
      else if (c->var)
        retract (r, in.lifted[i]);
    }
  r->stand_ins.n = r->initials.n -= in.n;

  if (!job_ok (r->job))
    return;
  find_closed_forms (r, &in, loop, place.depth);
  for (int i = 0; i < in.n; i++)
    if (!in.closed_form[i])
      in.closed_form[i]
          = ir_new_var (r->ir, VAR_SCALAR, in.stand_in[i]->type, "");
  struct substitution closed = { in.n, in.stand_in, in.closed_form };
  step_rewrite (step, expr_substitute, &closed);
  update_values (r, first_inside, closed);
  if (is_too_large (&loop->body) || loop->again->size == MAX_EXPR_SIZE)
    {
      decline_expression (r->job, lifted->origin);
      return;
    }

  if (r->is_solver && loop->goes_on)
    bound_solver (loop);
  bool may_be_ragged = r->is_solver && place.depth >= 2 && in.n == 0
                       && !expr_is_static (loop->again);
  struct expr *last = find_last (loop);
  if (last)
    update_values (r, first_inside,
                   (struct substitution){ 1, &loop->counter, &last });
  else if (!may_be_ragged)
    {
      try_uniform_rows (r, loop->again);
      decline (r->job, REASON_TRIP_COUNT, lifted->origin);
    }
}

static void
resolve_steps (struct resolver *r, const step_vec *steps, struct place place)
{
  FOR_EACH (step, *steps)
    {
      struct expr *guard = resolve (r, step->guard, step->origin);
      if (step->kind == STEP_LOOP && place.depth == MAX_DEPTH)
        decline_over (r->job, step->origin, MAX_DEPTH, "levels of loops");
      if (!job_ok (r->job))
        return;
      if (step->kind == STEP_LOOP)
        resolve_loop (r, step, guard, place);
      else if (step->kind == STEP_LEAVE)
        step_append (place.steps, STEP_LEAVE, step->origin, guard)->leaves
            = step->leaves;
      else
        resolve_assign (r, step, guard, place);
    }
}

/* Note in VARIES the scalars that STEPS assign again after those in SEEN.  */
static void
find_reassigned (const step_vec *steps, bool *seen, bool *varies)
{
  FOR_EACH (step, *steps)
    if (step->loop)
      find_reassigned (&step->loop->body, seen, varies);
    else if (step->target && step->target->op == OP_VAR)
      {
        varies[step->target->var->id] |= seen[step->target->var->id];
        seen[step->target->var->id] = true;
      }
}

bool
resolve_indices (struct job *job, struct region *region)
{
  int n_lifted = job->ir->vars.n;
  bool *varies = NEW_ARRAY (job->arena, bool, n_lifted);
  find_reassigned (&region->body, NEW_ARRAY (job->arena, bool, n_lifted),
                   varies);
  FOR_EACH (output, region->outputs)
    varies[output->var->id] = true;

  struct expr **partner = NEW_ARRAY (job->arena, struct expr *, n_lifted);
  for (int walk = 0; walk < MAX_WALKS && job_ok (job); walk++)
    {
      struct resolver r
          = { .job = job,
              .ir = job->ir,
              .n_lifted = n_lifted,
              .is_led_by_data = region->is_led_by_data,
              .is_solver = region->is_solver,
              .varies = varies,
              .partner = partner,
              .computed = NEW_ARRAY (job->arena, struct definition, n_lifted),
              .preload_steps = NEW_ARRAY (job->arena, step_vec, n_lifted),
              .value = NEW_ARRAY (job->arena, struct expr *, n_lifted) };
      step_vec body = { 0 };
      resolve_steps (&r, &region->body, (struct place){ .steps = &body });
      check_preloads (&r);
      if (r.must_restart)
        job->refusal.reason = REASON_NONE;
      else if (job_ok (job))
        {
          trace_steering (region, n_lifted, r.preload_steps);
          region->body = body;
          return true;
        }
    }
  return decline_over (job, NO_ORIGIN, MAX_WALKS,
                       "passes to resolve its indices");
}

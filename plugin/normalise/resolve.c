/* Resolving a region's integers into functions of loop counters.

   One walk evaluates the region symbolically.  It is optimistic: it takes
   each carried integer for an induction variable, and each load from a fixed
   address for invariant.  Where that turns out wrong it takes note, and
   starts again.  */

#include "ir/poly.h"
#include "normalise/induction.h"
#include "normalise/normalise.h"
#include "normalise/solver.h"
#include "normalise/steering.h"

enum
{
  MAX_WALKS = 12,

  /* The most buffers that may take turns.  */
  MAX_ROTATION = 3
};

struct preload
{
  struct expr *source; /* The lifted scalar.  */
  struct expr *load, *var;
};

/* Where steps go, and what surrounds them.  */
struct place
{
  step_vec *steps;
  int depth;
  bool depends_on_data;

  /* The place of the loop around, if any, and its guard there.  */
  const struct place *outer;
  struct expr *guard;
};

/* A scalar is set to VALUE in STEPS, where GUARD holds.  */
struct definition
{
  struct expr *value, *guard;
  const step_vec *steps;
};

struct resolver
{
  struct job *job;
  struct ir *ir;
  int n_lifted; /* How many variables the lifted region has.  */
  bool *varies; /* By lifted variable: optimism about it was wrong.  */
  struct expr **partner; /* By lifted variable: the other end of its row.  */
  bool must_restart, is_led_by_data, is_solver;

  /* These belong to one walk.  */
  struct expr **value; /* By lifted variable: what stands for it, or null.  */
  expr_vec resolved;   /* Those that have a value, oldest first.  */
  struct definition *computed;  /* By lifted variable.  */
  expr_vec stand_ins, initials; /* Of the loops that are open.  */
  expr_vec stores;
  VEC (struct preload) preloads;
  step_vec *preload_steps; /* By lifted variable.  */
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

static void
bind (struct resolver *r, struct expr *var, struct expr *value)
{
  r->value[var->var->id] = value;
  VEC_PUSH (r->ir->arena, r->resolved, var);
}

static void
retract (struct resolver *r, struct expr *var)
{
  r->varies[var->var->id] = r->must_restart = true;
}

/* Return a step that preloads LOAD, in place of STEP.  */
static struct step *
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

/* Return how far the pointer LOAD is past the pointer OTHER in memory, or 0
   unless they are members of one record that the counters choose.  */
static int64_t
member_distance (struct expr *load, struct expr *other)
{
  int64_t distance = 0;
  if (load->op == OP_LOAD && other->op == OP_LOAD
      && expr_is_static (load->arg[0]))
    poly_gap (poly_of_index (load->arg[0]), poly_of_index (other->arg[0]),
              &distance);
  return distance;
}

/* Whether D has run in this iteration, if GUARD holds at PLACE.  */
static bool
dominates (const struct definition *d, struct expr *guard,
           const struct place *place)
{
  for (; place->steps != d->steps && place->outer; place = place->outer)
    guard = place->guard;
  return place->steps == d->steps && expr_implies (guard, d->guard);
}

/* STEP has loaded one end of a row, and the other is known.  Take every row
   to be as long as the first, and leave where one is not.  That tells nothing
   of the earlier end where it is loaded alone.  */
static void
assume_uniform_rows (struct resolver *r, const struct step *step,
                     struct expr *guard, struct place place)
{
  struct expr *ends[2] = { step->target, r->partner[step->target->var->id] },
              *first[2];
  const struct definition *earlier = &r->computed[ends[1]->var->id];
  if (!dominates (earlier, guard, &place))
    return;
  if (member_distance (r->computed[ends[0]->var->id].value,
                       r->computed[ends[1]->var->id].value)
      > 0)
    ends[0] = ends[1], ends[1] = step->target;
  for (int i = 0; i < 2; i++)
    {
      struct expr *load = r->computed[ends[i]->var->id].value;
      for (int k = r->stand_ins.n - 1; k >= 0; k--)
        load = expr_replace (load, r->stand_ins.at[k], r->initials.at[k]);
      if (!expr_is_invariant (load->arg[0]))
        return;
      struct step *preload = add_preload (r, step, guard, load, place);
      preload->is_safe = false;
      preload->record = (struct record){ 0 };
      preload->is_first_only = true;
      first[i] = expr_to_index (preload->target);
    }
  struct expr *length = expr_sub (first[1], first[0]);
  struct expr *own = expr_unary (
      OP_BARRIER, expr_sub (expr_to_index (ends[1]), expr_to_index (ends[0])));

  struct expr *differs[] = { expr_lt (own, length), expr_lt (length, own) };
  for (int i = 0; i < 2; i++)
    {
      struct step *leave = step_append (place.steps, STEP_LEAVE, step->origin,
                                        expr_and (guard, differs[i]));
      leave->leaves = LEAVE_IF_JAGGED;
    }
  if (ends[1] == step->target
      || (earlier->steps == place.steps && earlier->guard == guard))
    bind (r, ends[1], expr_add (ends[0], length));
  else
    bind (r, ends[0], expr_add (ends[1], expr_sub (first[0], first[1])));
}

struct row_ends
{
  struct resolver *r;
  expr_vec pointers, seen;
};

/* Collect the loaded pointers from which E is computed.  */
static struct expr *
find_row_ends (struct expr *e, void *data)
{
  struct row_ends *ends = data;
  struct expr *value = e->op == OP_VAR && e->var->id < ends->r->n_lifted
                               && !ends->r->varies[e->var->id]
                           ? ends->r->computed[e->var->id].value
                           : NULL;
  if (value && value->op == OP_LOAD)
    expr_vec_add (&ends->pointers, e);
  else if (value && value->size < 16 && ends->pointers.n <= 2
           && !expr_vec_has (&ends->seen, e))
    {
      expr_vec_add (&ends->seen, e);
      expr_rewrite (value, find_row_ends, data);
    }
  return NULL;
}

/* If AGAIN, a loop's test, depends on the two ends of a row, as those of a
   vector in a vector, start again with the rows taken to be uniform.  */
static void
try_uniform_rows (struct resolver *r, struct expr *again)
{
  struct row_ends ends = { .r = r };
  expr_rewrite (again, find_row_ends, &ends);
  if (ends.pointers.n != 2)
    return;
  struct expr *a = ends.pointers.at[0], *b = ends.pointers.at[1];
  if (a->type.kind != KIND_POINTER || b->type.kind != KIND_POINTER
      || r->partner[a->var->id] || r->partner[b->var->id]
      || !member_distance (r->computed[a->var->id].value,
                           r->computed[b->var->id].value))
    return;
  r->partner[a->var->id] = b;
  r->partner[b->var->id] = a;
  r->must_restart = true;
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
      bind (r, target, add_preload (r, step, guard, value, place)->target);
      return;
    }
  else if (expr_is_static (value) || is_fixed_leaf
           || (value->op == OP_ADD && is_in_row (value)))
    {
      bind (r, target, value);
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
      bind (r, in.lifted[in.n],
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

/* A reference to memory, whose address is STEM plus the constant OFFSET.
   There are many pairs of these, so each is taken apart only once.  */
struct reference
{
  struct expr *ref, *stem;
  int64_t offset;
  struct expr *table; /* The base from which its own is loaded, or null.  */
  bool is_in_any_row; /* It has a TABLE, in which the counters choose.  */
};

/* Return the base of the address from which the pointer ROW is loaded, or
   null.  */
static struct expr *
table_of (const struct resolver *r, const struct expr *row)
{
  struct expr *load = row->op == OP_VAR && row->var->id < r->n_lifted
                          ? r->computed[row->var->id].value
                          : NULL;
  for (int i = 0; !load && i < r->preloads.n; i++)
    load = r->preloads.at[i].var == row ? r->preloads.at[i].load : NULL;
  return load && load->op == OP_LOAD && row->type.kind == KIND_POINTER
             ? address_base (load->arg[0])
             : NULL;
}

static struct reference
take_apart (const struct resolver *r, struct expr *ref)
{
  const struct poly *p = poly_of_index (ref->arg[0]);
  int64_t offset = p ? poly_constant_term (p) : 0;
  p = poly_sub (p, poly_constant (ref->ir, offset));
  struct expr *base = address_base (ref->arg[0]), *table = table_of (r, base);
  return (struct reference){ ref, p ? poly_to_expr (p) : NULL, offset, table,
                             table && !expr_is_invariant (base) };
}

/* Whether STORE looks as if it were meant to overwrite LOAD.  If it does so
   otherwise, the guard finds out.  */
static bool
aims_at (struct reference store, struct reference load)
{
  if (!may_share_base (store.ref->arg[0], load.ref->arg[0]))
    return store.is_in_any_row && store.table == load.table
           && load.ref->type.kind == KIND_REAL
           && same_type (store.ref->type, load.ref->type);
  int64_t gap;
  if (store.stem && store.stem == load.stem
      && !__builtin_sub_overflow (store.offset, load.offset, &gap))
    return gap < type_bytes (load.ref->type)
           && gap > -type_bytes (store.ref->type);
  return same_type (store.ref->type, load.ref->type);
}

static void
check_preloads (struct resolver *r)
{
  if (r->preloads.n == 0)
    return;
  struct reference *stores
      = NEW_ARRAY (r->ir->arena, struct reference, r->stores.n);
  for (int k = 0; k < r->stores.n; k++)
    stores[k] = take_apart (r, r->stores.at[k]);
  for (int i = 0; i < r->preloads.n; i++)
    {
      struct reference load = take_apart (r, r->preloads.at[i].load);
      for (int k = 0; k < r->stores.n; k++)
        if (aims_at (stores[k], load))
          retract (r, r->preloads.at[i].source);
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

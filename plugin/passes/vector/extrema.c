/* Running minima and maxima in lanes.

   Each lane keeps the extremum of its own iterations.  Where it matters which
   of equal terms wins, for a position or for the sign of a zero, a lane also
   counts the iterations since it changed.  The lanes are merged after the
   loop.

   Some spellings restart at a NaN, or leave its treatment to a library.  A
   vector that has one is taken by the scalar code, between a merge and a new
   start.  */

#include "passes/vector/widen.h"

#include "ir/extrema.h"

#include <math.h>

/* The lanes of the extremum E.  */
struct tracker
{
  const struct extremum *e;
  expr_vec vars, vectors; /* Its variable, and then the followers.  */

  struct expr *age; /* The iterations since each lane changed, or null.  */
};

typedef VEC (struct tracker *) tracker_vec;

static struct expr *
new_vector (struct widener *w, struct type type, const char *hint)
{
  struct expr *vector
      = ir_new_var (w->ir, VAR_SCALAR, wide_type (w, type), hint);
  expr_vec_add (&w->accumulators, vector);
  return vector;
}

static struct tracker *
new_tracker (struct widener *w, const struct extremum *e)
{
  struct tracker *t = NEW (w->ir->arena, struct tracker);
  t->e = e;
  expr_vec_add (&t->vars, e->var);
  FOR_EACH (var, e->followers)
    expr_vec_add (&t->vars, var);
  FOR_EACH (var, t->vars)
    expr_vec_add (&t->vectors, new_vector (w, var->type, var->var->name));
  if (minds_ties (e))
    t->age = new_vector (
        w, scalar_type (KIND_SIGNED, e->var->type.bits > 32 ? 64 : 32), "age");
  w->counts_iterations |= t->age != NULL;
  return t;
}

static struct expr *
all_lanes (const struct expr *like, int64_t value)
{
  return expr_splat (expr_int (like->ir, with_lanes (like->type, 1), value),
                     like->type.lanes);
}

/* Emit into BLOCK what starts each lane of T from the scalars.  */
static void
emit_start (struct widener *w, stmt_vec *block, const struct tracker *t)
{
  for (int k = 0; k < t->vars.n; k++)
    emit_assign (block, t->vectors.at[k], widen (w, t->vars.at[k]));
  if (t->age)
    emit_assign (block, t->age, all_lanes (t->age, 0));
}

/* Return VECTOR with each lane swapped for the one at DISTANCE.  */
static struct expr *
swapped (struct expr *vector, int distance)
{
  int picks[MAX_LANES];
  for (int i = 0; i < vector->type.lanes; i++)
    picks[i] = i ^ distance;
  return expr_shuffle (vector, vector, picks);
}

/* Return the lanes of T that lose to those at DISTANCE, if those come later in
   a vector.  */
static struct expr *
losers (const struct tracker *t, int distance)
{
  struct expr *own = t->vectors.at[0], *other = swapped (own, distance);
  struct expr *loses
      = t->e->is_maximum ? expr_lt (own, other) : expr_lt (other, own);
  if (!t->age)
    return loses;
  struct expr *age = swapped (t->age, distance);
  struct expr *yields
      = t->e->takes_ties ? expr_le (age, t->age) : expr_lt (t->age, age);
  return expr_or (loses, expr_and (expr_binary (OP_EQ, own, other),
                                   mask_for (yields, own->type.bits)));
}

static struct expr *
bits_of (struct expr *x)
{
  struct type type = x->type;
  type.kind = KIND_SIGNED;
  return expr_typed (OP_BITCAST, type, x);
}

/* Return whether the scalar X is no NaN, by a test that raises no flag.  */
static struct expr *
is_number (struct expr *x)
{
  if (x->type.kind != KIND_REAL)
    return expr_bool (x->ir, true);
  return expr_le (bits_of (expr_unary (OP_ABS, x)),
                  bits_of (expr_real (x->ir, x->type, INFINITY)));
}

/* Emit into BLOCK what gives the scalars of T the result of its lanes.  Lanes
   that start from a NaN keep it, and the others never take one.  */
static void
emit_merge (struct widener *w, stmt_vec *block, const struct tracker *t)
{
  block = emit_if (block, is_number (t->e->var));
  for (int distance = 1; distance < w->lanes; distance *= 2)
    {
      struct expr *mask = emit_var (block, "loses", losers (t, distance));
      for (int k = 0; k < t->vectors.n + (t->age != NULL); k++)
        {
          struct expr *vector = k < t->vectors.n ? t->vectors.at[k] : t->age;
          emit_assign (block, vector,
                       expr_blend (mask, swapped (vector, distance), vector));
        }
    }
  for (int k = 0; k < t->vars.n; k++)
    emit_assign (block, t->vars.at[k],
                 expr_convert (t->vars.at[k]->type,
                               expr_extract (t->vectors.at[k], 0, 1)));
}

/* Have the variable of T stand for its vector if IS_WIDE, and else for the
   scalar again.  */
static void
stand_for_lanes (struct widener *w, const struct tracker *t, bool is_wide)
{
  w->variation.varies[t->e->var->var->id] = is_wide;
  *memo_at (&w->vectors, t->e->var, NULL) = is_wide ? t->vectors.at[0] : NULL;
}

/* Return VALUE, the term of E or that of a follower, in the lanes that pass
   its mask.  The others evaluate nothing that the source may skip.  */
static struct expr *
widen_if_wanted (struct widener *w, const struct extremum *e,
                 struct expr *value)
{
  if (may_trap_beyond (value, e->test))
    value = expr_select (e->mask, value, expr_zero (w->ir, value->type));
  return widen (w, value);
}

/* Return the term of E.  If that is right in all the lanes, the current scope
   is to evaluate it only once.  */
static struct expr *
held_term (struct widener *w, const struct extremum *e)
{
  struct expr *terms = hold (w, "terms", widen_if_wanted (w, e, e->term));
  if (!may_trap_beyond (e->term, e->test))
    *memo_at (&w->scope->values, e->term, NULL) = terms;
  return terms;
}

/* Return the test of E, given the TERMS of the lanes that pass its mask.  */
static struct expr *
widen_test (struct widener *w, const struct extremum *e, struct expr *terms)
{
  if (!may_trap_beyond (e->term, e->test))
    return widen (w, e->test);
  struct expr *mask = narrowed_mask (w, widen (w, e->mask));
  struct scope scope;
  open_scope (w, &scope, w->scope->block, mask);
  *memo_at (&scope.values, e->term, NULL) = terms;
  struct expr *wins = widen (w, e->comparison);
  close_scope (w);
  return expr_and (mask_for (mask, wins->type.bits), wins);
}

/* A comparison that serves only to choose the extremum becomes one instruction
   with that choice.  So the followers use another, where there is one.  */
static void
emit_update (struct widener *w, const struct tracker *t)
{
  const struct extremum *e = t->e;
  struct scope scope;
  open_scope (w, &scope, w->scope->block, NULL);
  scope.is_arm = true;
  struct expr *terms = held_term (w, e), *old = t->vectors.at[0];
  stand_for_lanes (w, t, true);
  struct expr *mask = hold (w, "better", widen_test (w, e, terms));
  stand_for_lanes (w, t, false);
  struct expr *best = hold (w, "best", expr_blend (mask, terms, old));
  if (old->type.kind != KIND_REAL && !is_masked (e))
    emit_assign (scope.block, best,
                 expr_binary (e->is_maximum ? OP_MAX : OP_MIN, old, terms));
  else if (!e->takes_ties && !is_masked (e))
    mask = hold (w, "changed", expr_binary (OP_NE, best, old));

  for (int k = 1; k < t->vectors.n; k++)
    {
      struct expr *value = widen_if_wanted (w, e, e->values.at[k - 1]);
      emit_assign (scope.block, t->vectors.at[k],
                   expr_blend (mask, value, t->vectors.at[k]));
    }
  if (t->age)
    emit_assign (scope.block, t->age,
                 expr_blend (mask, all_lanes (t->age, 0),
                             expr_add (t->age, all_lanes (t->age, 1))));
  emit_assign (scope.block, old, best);
  close_scope (w);
}

/* Return whether X, a real or a vector of them, is a NaN, or else a negative
   zero if that MATTERS.  */
static struct expr *
is_special (struct expr *x, bool zero_matters)
{
  struct expr *is_nan = expr_binary (OP_NE, x, x);
  if (!zero_matters)
    return is_nan;
  struct expr *zero
      = bits_of (expr_real (x->ir, with_lanes (x->type, 1), -0.0));
  return expr_or (is_nan, expr_binary (OP_EQ, bits_of (x),
                                       x->type.lanes > 1
                                           ? expr_splat (zero, x->type.lanes)
                                           : zero));
}

/* Return whether the scalar code must take this vector of E.  Only the library
   knows which zero a call prefers.  */
static struct expr *
needs_scalars (struct widener *w, const struct extremum *e)
{
  if (!e->needs_numbers)
    return expr_bool (w->ir, false);
  bool is_call = e->operation && e->operation->op == OP_CALL;
  struct expr *terms = held_term (w, e);
  return expr_or (
      expr_any (is_special (terms, is_call && !lacks_sign (e->term))),
      is_special (e->var, is_call));
}

/* Emit into BLOCK the scalar code of RUN, for which the lanes of TRACKERS are
   merged.  */
static void
emit_interlude (struct widener *w, stmt_vec *block, const stmt_vec *run,
                const tracker_vec *trackers)
{
  struct scope scope;
  open_scope (w, &scope, block, NULL);
  FOR_EACH (t, *trackers)
    emit_merge (w, block, t);
  emit_lane_by_lane (w, run);
  FOR_EACH (t, *trackers)
    emit_start (w, block, t);
  close_scope (w);
}

bool
emit_extrema (struct widener *w, const stmt_vec *run)
{
  expr_vec assigned = { 0 }, state = { 0 };
  FOR_EACH (stmt, *run)
    list_targets (stmt, OP_VAR, &assigned);
  FOR_EACH (var, assigned)
    if (expr_vec_has (&w->loop->shared, var))
      expr_vec_add (&state, var);
  const struct extrema *x = find_extrema (run, &state);
  if (!x)
    return false;
  for (int k = 0; k < x->flags.n; k++)
    expr_vec_add (&w->unsettled, expr_is (x->settled.at[k], true)
                                     ? expr_not (x->flags.at[k])
                                     : x->flags.at[k]);

  tracker_vec trackers = { 0 };
  FOR_EACH (e, x->all)
    VEC_PUSH (w->ir->arena, trackers, new_tracker (w, e));
  FOR_EACH (t, trackers)
    {
      emit_start (w, &w->ahead, t);
      emit_merge (w, &w->after, t);
    }

  start_statement (w, NULL);
  struct expr *is_rare = expr_bool (w->ir, false);
  FOR_EACH (e, x->all)
    is_rare = expr_or (is_rare, needs_scalars (w, e));
  stmt_vec *block = w->scope->block;
  if (!expr_is (is_rare, false))
    {
      struct stmt *choice = emit_with_value (block, STMT_IF, is_rare);
      emit_interlude (w, &choice->body, run, &trackers);
      block = &choice->otherwise;
    }
  struct scope scope;
  open_scope (w, &scope, block, NULL);
  scope.is_arm = true;
  FOR_EACH (t, trackers)
    emit_update (w, t);
  close_scope (w);
  return true;
}

void
peel_until_settled (struct widener *w, stmt_vec *block, struct stmt *loop)
{
  struct range *range = range_of (loop);
  struct expr *is_unsettled = expr_bool (w->ir, false);
  FOR_EACH (test, w->unsettled)
    is_unsettled = expr_or (is_unsettled, test);
  if (!w->unsettled.n)
    return;
  struct expr *at = emit_var (block, "at", range->first);
  struct stmt *peeled = emit_with_value (
      block, STMT_WHILE, expr_and (is_unsettled, expr_le (at, range->last)));
  emit_replaced (&peeled->body, &loop->body, loop->slot ? 2 : 1,
                 (struct expr *[]){ range->var, loop->slot },
                 (struct expr *[]){ at, expr_index (w->ir, 0) });
  emit_assign (&peeled->body, at, expr_plus (at, range->step));
  range->first = at;
}

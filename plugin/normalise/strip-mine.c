/* Strip-mining the loops whose counters a subscript divides.

   In "for (f = 0; f < n; f++) ... a[f / size]" the subscript is not affine.
   As a loop over blocks around one within a block, the quotient and the
   remainder are the two counters.  The guard checks that each block is
   whole.  */

#include "normalise/normalise.h"
#include "normalise/outline.h"

/* The loop of COUNTER divides it by SIZE.  BLOCK and MEMBER replace it.  */
struct strips
{
  struct expr *counter, *size, *block, *member;
};

/* Whether E equals COUNTER, if that lies from 0 to INT32_MAX.  */
static bool
is_counter (const struct expr *e, const struct expr *counter)
{
  while (e->op == OP_CONVERT && is_integer (e->type) && e->type.bits >= 32)
    e = e->arg[0];
  return e == counter;
}

/* If E divides COUNTER by a run-time size, return that as an index.  It
   cannot trap, since it will be evaluated where E is not.  */
static struct expr *
divisor_of (struct expr *e, const struct expr *counter)
{
  if ((e->op != OP_DIV && e->op != OP_REM) || !is_counter (e->arg[0], counter)
      || !expr_is_invariant (e->arg[1]) || e->arg[1]->op == OP_CONST)
    return NULL;
  return without_traps (expr_to_index (e->arg[1]));
}

static struct expr *
find_quotient (struct expr *e, void *data)
{
  struct strips *s = data;
  if (!s->size && e->op == OP_DIV)
    s->size = divisor_of (e, s->counter);
  return e->traits & HAS_DIVISION ? NULL : e;
}

static struct expr *
search_addresses (struct expr *e, void *data)
{
  if (e->op == OP_LOAD)
    return expr_rewrite (e, find_quotient, data);
  return e->traits & HAS_DIVISION ? NULL : e;
}

/* Return E in terms of the two new counters.  */
static struct expr *
in_strips (struct expr *e, void *data)
{
  const struct strips *s = data;
  if (divisor_of (e, s->counter) == s->size)
    return expr_convert (e->type, e->op == OP_DIV ? s->block : s->member);
  if (e == s->counter)
    return expr_add (expr_mul (s->block, s->size), s->member);
  return e->counters ? NULL : e;
}

/* Return N if LOOP counts from 0 while it is below an invariant N.  */
static struct expr *
trips_of (const struct region_loop *loop)
{
  struct expr *test = loop->again, *gap = test->arg[1];
  return expr_is (loop->first, 0) && test->op == OP_LT
                 && expr_is (test->arg[0], 0) && gap->op == OP_SUB
                 && expr_is_invariant (gap->arg[0])
                 && is_counter (gap->arg[1], loop->counter)
             ? gap->arg[0]
             : NULL;
}

/* Whether LOOP, at line TOP, assigns only once its test has passed, and the
   loops in it can be one deeper and do not depend on its counter.  */
static bool
can_strip (const struct outline *outline, int top,
           const struct region_loop *loop)
{
  const struct line *lines = outline->lines.at;
  for (int at = top; at < lines[top].end; at++)
    {
      const struct step *step = lines[at].step;
      if (lines[at].parent == top && (step->loop || step->kind == STEP_ASSIGN)
          && !expr_implies (step->guard, loop->again))
        return false;
      if (step->loop
          && (step->loop->counter->var->depth + 1 == MAX_DEPTH
              || (at > top
                  && (expr_contains (step->loop->first, loop->counter)
                      || expr_contains (step->loop->again, loop->counter)))))
        return false;
    }
  return true;
}

/* Whether SIZE is known before the loop at line TOP starts.  */
static bool
is_known_at (const struct outline *outline, int top, const struct expr *size)
{
  const struct line *lines = outline->lines.at;
  for (int at = top; at < lines[top].end; at++)
    if (lines[at].step->kind == STEP_PRELOAD && !lines[at].step->is_safe
        && expr_contains (size, lines[at].step->target))
      return false;
  return true;
}

/* Give each loop among STEPS a counter that is one deeper.  */
static void
deepen (const step_vec *steps)
{
  FOR_EACH (step, *steps)
    if (step->loop)
      {
        struct expr *old = step->loop->counter;
        step->loop->counter = ir_new_counter (
            old->ir, old->type, old->var->depth + 1, old->var->name);
        step->loop->counter->var->source_name = old->var->source_name;
        step_replace (step, old, step->loop->counter);
        deepen (&step->loop->body);
      }
}

/* Append to STEPS those that leave unless the blocks of S make up TRIPS.  */
static void
append_test (step_vec *steps, const struct strips *s, struct expr *trips,
             origin_t origin)
{
  struct expr *rest = without_traps (expr_binary (OP_REM, trips, s->size));
  struct expr *faults[] = { expr_with_int (OP_LT, s->size, 1),
                            expr_lt (expr_index (trips->ir, INT32_MAX), trips),
                            expr_with_int (OP_NE, rest, 0) };
  struct expr *runs = expr_lt (expr_index (trips->ir, 0), trips);
  for (int i = 0; i < LENGTH (faults); i++)
    step_append (steps, STEP_LEAVE, origin, expr_and (runs, faults[i]))->leaves
        = LEAVE_IF_RAGGED;
}

/* Make LOOP, which has TRIPS, run over the blocks of S.  What it does ahead of
   its test, it does at the start of each block, and never one past the end,
   where the two counters are not the quotient and the remainder.  */
static void
strip (struct region_loop *loop, struct strips s, struct expr *trips)
{
  struct ir *ir = trips->ir;
  const struct var *old = s.counter->var;
  s.block = ir_new_counter (ir, INDEX_TYPE, old->depth, "block");
  s.member = ir_new_counter (ir, INDEX_TYPE, old->depth + 1, old->name);
  s.member->var->source_name = old->source_name;
  struct expr *zero = expr_index (ir, 0);
  struct expr *blocks = without_traps (
      expr_binary (OP_DIV, trips, expr_with_int (OP_MAX, s.size, 1)));
  struct expr *has_block = expr_lt (zero, expr_sub (blocks, s.block));
  struct region_loop inner = *loop;
  inner.counter = s.member;
  inner.is_strip = true;
  inner.again = expr_lt (zero, expr_sub (s.size, s.member));

  step_vec outer = { 0 };
  deepen (&inner.body);
  FOR_EACH (step, inner.body)
    {
      bool is_ahead = !expr_implies (step->guard, loop->again);
      step_replace (step, loop->again, inner.again);
      step_rewrite (step, in_strips, &s);
      if (!is_ahead)
        continue;
      struct step *copy = step_append (&outer, step->kind, step->origin, zero);
      *copy = *step;
      step_replace (copy, s.member, zero);
      step->guard = expr_and (inner.again, step->guard);
    }
  append_test (&outer, &s, trips, loop->origin);
  *step_append (&outer, STEP_LOOP, loop->origin, has_block)->loop = inner;
  loop->counter = s.block;
  loop->again = has_block;
  loop->body = outer;
}

/* Whether the steps of LOOP that do not wait for its test could all come
   first: no preload among them follows one that does wait.  */
static bool
preloads_first (const struct region_loop *loop)
{
  bool has_tested = false;
  FOR_EACH (step, loop->body)
    if (expr_implies (step->guard, loop->again))
      has_tested = true;
    else if ((has_tested && step->kind == STEP_PRELOAD)
             || expr_contains (step->guard, loop->again))
      return false;
  return true;
}

/* Make two loops of that at line AT, if it needs them.  Return whether it
   did.  */
static bool
strip_line (const struct outline *outline, int at)
{
  struct step *step = outline->lines.at[at].step;
  struct region_loop *loop = step->loop;
  struct expr *trips = loop ? trips_of (loop) : NULL;
  if (!trips || loop->goes_on || loop->row_first)
    return false;
  struct strips s = { .counter = loop->counter };
  step_rewrite (step, search_addresses, &s);
  if (!s.size || !can_strip (outline, at, loop) || !preloads_first (loop)
      || !is_known_at (outline, at, s.size))
    return false;
  strip (loop, s, trips);
  return true;
}

/* The loop over the blocks may be divided in turn, as in "f / size / size". */
void
strip_mine_quotients (struct region *region)
{
  struct outline outline = outline_region (region);
  for (int at = outline.lines.n - 1; at >= 0; at--)
    while (strip_line (&outline, at))
      outline = outline_region (region);
}

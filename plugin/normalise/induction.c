/* Closed forms for induction variables and for the trip counts of loops.

   The forms are built from conversions that may wrap.  The model sees those
   conversions later, and assumes that they do not.  */

#include "normalise/induction.h"

#include <stdlib.h>

enum
{
  MAX_SLOPE = 1 << 20
};

/* Return integer E, read as signed, as an index.  */
static struct expr *
signed_index (struct expr *e)
{
  if (!is_signed (e->type))
    e = expr_convert (scalar_type (KIND_WRAPPING, e->type.bits), e);
  return expr_to_index (e);
}

/* Whether E is the same in each iteration of the loop of counter VAR.  */
static bool
is_fixed (const struct expr *e, const struct expr *var)
{
  return expr_is_static (e) && e->counters >> var->var->depth == 0;
}

struct expr *
induction_step (struct expr *next, struct expr *var)
{
  if (next == var)
    return expr_index (var->ir, 0);
  if (!is_integer (next->type) || next->type.bits < var->type.bits)
    return NULL;

  struct expr *a = next->arg[0], *b = next->arg[1], *step, *other;
  switch (next->op)
    {
    case OP_CONVERT:
      return induction_step (a, var);
    case OP_ADD:
      if (is_fixed (a, var))
        a = next->arg[1], b = next->arg[0];
      /* Fall through.  */
    case OP_SUB:
      step = is_fixed (b, var) ? induction_step (a, var) : NULL;
      if (!step)
        return NULL;

      /* A closed form needs the step even if the loop never takes it.  */
      return expr_binary (next->op, step, signed_index (without_traps (b)));
    case OP_SELECT:
      step = is_fixed (a, var) ? induction_step (b, var) : NULL;
      other = step ? induction_step (next->arg[2], var) : NULL;
      return other ? expr_select (without_traps (a), step, other) : NULL;
    default:
      return NULL;
    }
}

struct expr *
induction_value (struct expr *initial, struct expr *step, struct expr *count)
{
  if (initial->type.kind == KIND_POINTER)
    return expr_add (initial, expr_mul (count, step));

  /* The distance may overflow an index, even if the variable never does.  */
  struct type type = scalar_type (KIND_WRAPPING, 64);
  struct expr *distance
      = expr_mul (expr_convert (type, count), expr_convert (type, step));
  return expr_convert (initial->type,
                       expr_add (expr_convert (type, initial), distance));
}

bool
find_slope (struct expr *e, struct expr *counter, int64_t *slope)
{
  *slope = e == counter;
  if (e == counter || !expr_contains (e, counter))
    return true;

  int64_t a, b = 0;
  if (!find_slope (e->arg[0], counter, &a)
      || (e->n_args > 1 && !find_slope (e->arg[1], counter, &b)))
    return false;
  switch (e->op)
    {
    case OP_CONVERT:
      *slope = a;
      return is_integer (e->type);
    case OP_NEG:
    case OP_BIT_NOT:
      *slope = -a;
      return true;
    case OP_ADD:
    case OP_SUB:
      *slope = e->op == OP_ADD ? a + b : a - b;
      break;
    case OP_MUL:
    case OP_SHL:
      if (e->arg[1]->op != OP_CONST)
        return false;
      b = signed_index (e->arg[1])->value;
      if (e->op == OP_SHL)
        b = b >= 0 && b < 32 ? INT64_C (1) << b : INT64_MAX;
      if (b < -MAX_SLOPE || b > MAX_SLOPE)
        return false;
      *slope = a * b;
      break;
    default:
      return false;
    }
  return llabs (*slope) <= MAX_SLOPE;
}

/* Whether TEST, that of a loop, has the lesser of two bounds.  */
static bool
has_two_bounds (const struct expr *test)
{
  bool has = test->op == OP_AND || test->op == OP_MIN || test->op == OP_SELECT;
  for (int i = 0; !has && i < test->n_args; i++)
    has = has_two_bounds (test->arg[i]);
  return has;
}

/* Whether a loop among STEPS, or within them, has a test of VAR and SIZE that
   may cut it short.  Whole tiles are affine in their numbers.  */
static bool
has_point_loop (const step_vec *steps, const struct expr *var,
                const struct expr *size)
{
  FOR_EACH (step, *steps)
    if (step->loop
        && ((expr_contains (step->loop->again, var)
             && expr_contains (step->loop->again, size)
             && has_two_bounds (step->loop->again))
            || has_point_loop (&step->loop->body, var, size)))
      return true;
  return false;
}

/* The model lacks the last iteration, whose test fails.  So that must do
   nothing that the first does not.  */
bool
may_run_over_tiles (const struct region_loop *loop, const struct expr *var,
                    struct expr *step)
{
  struct expr *size = step;
  while (size->op == OP_CONVERT)
    size = size->arg[0];
  if (step->op == OP_CONST || !expr_is_invariant (step)
      || var->type.kind == KIND_POINTER
      || (loop->again->op != OP_LT && loop->again->op != OP_LE)
      || !expr_contains (loop->again, var))
    return false;
  FOR_EACH (inner, loop->body)
    if (inner->kind == STEP_ASSIGN
        || !(expr_implies (inner->guard, loop->again)
             || (inner->kind == STEP_PRELOAD && !inner->guard->counters)))
      return false;
  return has_point_loop (&loop->body, var, size);
}

void
set_stride (struct region_loop *loop, struct expr *stride, struct expr *value,
            origin_t origin)
{
  struct expr *wrong = expr_with_int (OP_LT, stride, 1);
  if (value->type.bits < 64)
    wrong = expr_or (
        wrong,
        expr_lt (expr_sub (expr_index (value->ir, type_max (value->type)),
                           expr_to_index (value)),
                 stride));
  step_append (&loop->body, STEP_LEAVE, origin, expr_and (loop->again, wrong));
  loop->stride = stride;
}

static struct expr *
find_run_time_stride (struct expr *e, void *found)
{
  for (int i = 0; e->op == OP_MUL && i < 2; i++)
    *(bool *)found |= e->arg[i]->counters && e->arg[!i]->op != OP_CONST;
  return e->counters ? NULL : e;
}

bool
has_run_time_stride (struct expr *e)
{
  bool found = false;
  expr_rewrite (e, find_run_time_stride, &found);
  return found;
}

/* Return the invariant index by which E grows with COUNTER, if nothing wraps,
   or null.  */
static struct expr *
run_time_slope (struct expr *e, struct expr *counter)
{
  int64_t slope;
  if (find_slope (e, counter, &slope))
    return expr_index (e->ir, slope);
  struct expr *a = run_time_slope (e->arg[0], counter), *b = e->arg[1];
  if (e->op == OP_CONVERT)
    return a;
  if (a && e->op == OP_MUL && expr_is_invariant (b))
    return expr_mul (a, signed_index (b));
  if (a && e->op == OP_MUL && expr_is_invariant (e->arg[0]))
    return run_time_slope (expr_mul (b, e->arg[0]), counter);
  b = e->op == OP_ADD || e->op == OP_SUB ? run_time_slope (b, counter) : NULL;
  return a && b ? expr_binary (e->op, a, b) : NULL;
}

/* A test that holds while GAP is positive, unless WRONG ever holds.  GAP
   shrinks by RATE in each iteration.  */
struct countdown
{
  struct expr *gap, *wrong;
  int64_t rate;
};

static struct expr *
is_negative (struct expr *index)
{
  return expr_with_int (OP_LT, index, 0);
}

/* Return E as it is in the first iteration of LOOP.  */
static struct expr *
at_first (struct expr *e, const struct region_loop *loop)
{
  return expr_replace (e, loop->counter, loop->first);
}

/* A != B ends the loop only if the gap between them closes exactly.  */
static struct countdown
until_equal (struct expr *a, struct expr *b, int64_t rate,
             const struct region_loop *loop)
{
  struct expr *gap = expr_sub (expr_to_index (b), expr_to_index (a));
  if (a->type.kind != KIND_SIGNED)
    {
      struct type bits = scalar_type (KIND_UNSIGNED, a->type.bits);
      gap = signed_index (
          expr_sub (expr_convert (bits, b), expr_convert (bits, a)));
    }
  struct expr *start = at_first (gap, loop);
  struct expr *wrong = is_negative (start);
  if (rate > 1)
    wrong = expr_or (
        wrong, expr_with_int (OP_NE, expr_with_int (OP_REM, start, rate), 0));
  return (struct countdown){ gap, wrong, rate };
}

/* TEST is A < B or A <= B, where A gains on B.  */
static struct countdown
until_reached (struct expr *test, int64_t rate)
{
  struct expr *a = expr_to_index (test->arg[0]);
  struct expr *b = expr_to_index (test->arg[1]);
  struct type type = test->arg[0]->type;
  struct expr *wrong = type.kind == KIND_UNSIGNED && type.bits == 64
                           ? expr_or (is_negative (a), is_negative (b))
                           : expr_bool (test->ir, false);
  return (struct countdown){ expr_plus (expr_sub (b, a), test->op == OP_LE),
                             wrong, rate };
}

/* TEST is an unsigned A < B that fails once A has fallen through zero.  */
static struct countdown
until_wrapped (struct expr *test, int64_t rate, const struct region_loop *loop)
{
  struct expr *a = signed_index (test->arg[0]);
  struct expr *starts_too_high = at_first (
      expr_and (expr_not (is_negative (a)), expr_not (test)), loop);
  return (struct countdown){
    expr_plus (a, 1),
    expr_or (is_negative (signed_index (test->arg[1])), starts_too_high), rate
  };
}

/* TEST is A < B or A <= B, where A gains on B by a step that is known only at
   run time.  Count the steps that it should take, and have LOOP leave wherever
   TEST disagrees.  */
static bool
count_steps (struct expr *test, const struct region_loop *loop,
             struct countdown *result)
{
  if (test->op != OP_LT && test->op != OP_LE)
    return false;
  struct expr *a = run_time_slope (test->arg[0], loop->counter);
  struct expr *b = run_time_slope (test->arg[1], loop->counter);
  *result = until_reached (test, 1);
  struct expr *gap = at_first (result->gap, loop);
  if (!a || !b || !expr_is_invariant (gap) || (test->traits & HAS_DIVISION))
    return false;

  struct expr *zero = expr_index (test->ir, 0);
  struct expr *rate = expr_with_int (OP_MAX, expr_sub (a, b), 1);
  struct expr *steps = expr_select (
      expr_lt (zero, gap),
      expr_plus (expr_binary (OP_DIV, expr_plus (gap, -1), rate), 1), zero);
  struct expr *holds = expr_lt (zero, result->gap);
  result->gap = expr_sub (without_traps (steps),
                          expr_sub (loop->counter, loop->first));
  struct expr *goes_on = expr_lt (zero, result->gap);
  result->wrong = expr_or (result->wrong,
                           expr_or (expr_and (goes_on, expr_not (holds)),
                                    expr_and (expr_not (goes_on), holds)));
  return true;
}

static bool
as_countdown (struct expr *test, const struct region_loop *loop,
              struct countdown *result)
{
  int64_t a, b;
  if (!op_is_comparison (test->op) || test->op == OP_EQ)
    return false;
  if (!find_slope (test->arg[0], loop->counter, &a)
      || !find_slope (test->arg[1], loop->counter, &b))
    return count_steps (test, loop, result);
  if (a == b)
    return false;
  if (test->op == OP_NE)
    *result = until_equal (test->arg[a < b], test->arg[a > b], llabs (a - b),
                           loop);
  else if (a > b)
    *result = until_reached (test, a - b);
  else if (b == 0 && test->arg[0]->type.kind == KIND_UNSIGNED)
    *result = until_wrapped (test, -a, loop);
  else
    return false;
  return true;
}

/* Whether STEP, or one in it, evaluates TEST.  */
static bool
evaluates (const struct step *step, const struct expr *test)
{
  bool does = step_reads (step, test)
              || (step->loop && expr_contains (step->loop->again, test));
  for (int i = 0; step->loop && i < step->loop->body.n; i++)
    does = does || evaluates (step->loop->body.at[i], test);
  return does;
}

/* Have LOOP leave where WRONG holds, before any step relies on TEST.  */
static void
leave_before (struct region_loop *loop, origin_t origin, struct expr *wrong,
              const struct expr *test)
{
  step_vec *body = &loop->body;
  int first = 0;
  while (first < body->n && !evaluates (body->at[first], test))
    first++;
  struct step *leave = step_append (body, STEP_LEAVE, origin, wrong);
  for (int at = body->n - 1; at > first; at--)
    body->at[at] = body->at[at - 1];
  body->at[first] = leave;
}

/* Have LOOP, which has a stride, leave if a step takes it past where POSITIVE
   fails, to where TEST has wrapped and holds again.  */
static void
leave_if_skips_end (struct region_loop *loop, origin_t origin,
                    struct expr *test, struct expr *positive)
{
  struct expr *next = expr_add (loop->counter, loop->stride);
  struct expr *skips = expr_replace (expr_and (expr_not (positive), test),
                                     loop->counter, next);
  step_append (&loop->body, STEP_LEAVE, origin, expr_and (positive, skips));
}

struct expr *
count_trips (struct region_loop *loop, origin_t origin)
{
  if (!expr_is_static (loop->again))
    return NULL;

  struct ir *ir = loop->again->ir;
  struct expr *zero = expr_index (ir, 0);
  struct expr *trips = NULL, *starts = expr_bool (ir, true);
  expr_vec tests = { 0 };
  expr_conjuncts (loop->again, &tests);
  FOR_EACH (test, tests)
    {
      struct countdown c;
      if (!expr_contains (test, loop->counter))
        {
          starts = expr_and (starts, without_traps (test));
          continue;
        }
      if (!as_countdown (test, loop, &c))
        return NULL;

      struct expr *positive = expr_lt (zero, c.gap);
      loop->again = expr_replace (loop->again, test, positive);
      FOR_EACH (step, loop->body)
        step_replace (step, test, positive);
      if (!expr_is (c.wrong, false))
        leave_before (loop, origin, c.wrong, positive);
      if (loop->stride)
        leave_if_skips_end (loop, origin, test, positive);

      /* An earlier test may keep the source from evaluating this one.  */
      struct expr *gap = without_traps (at_first (c.gap, loop));
      struct expr *count
          = expr_with_int (OP_FLOOR_DIV, expr_plus (gap, c.rate - 1), c.rate);
      trips = trips ? expr_min (trips, count) : count;
    }
  if (!trips)
    return NULL;
  trips = expr_select (starts, expr_max (trips, zero), zero);
  if (!loop->stride)
    return expr_add (loop->first, trips);
  struct expr *stride = expr_with_int (OP_MAX, loop->stride, 1);
  struct expr *rest = expr_binary (OP_REM, expr_unary (OP_NEG, trips), stride);
  struct type type = scalar_type (KIND_WRAPPING, 64);
  struct expr *excess
      = expr_select (is_negative (rest), expr_add (rest, stride), zero);
  return expr_to_index (
      expr_add (expr_convert (type, trips), expr_convert (type, excess)));
}

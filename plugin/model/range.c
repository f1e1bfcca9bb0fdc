/* Bounds on integers that depend on data: from their types, from the
   operations that make them, and from the tests that lead to them.  */

#include "model/range.h"

enum
{
  /* How many scalars in a row are traced to their assignments.  */
  MAX_TRACED = 3,

  /* The nodes that one question may visit.  */
  MAX_VISITS = 4 * MAX_EXPR_SIZE
};

struct query
{
  const struct region *region;
  struct expr *known;
  int n_traced, *n_visits;
};

static struct bounds range_of (struct query q, struct expr *e);

struct expr *
also_known (struct expr *known, struct expr *test)
{
  return known ? expr_and (known, test) : test;
}

static struct query
given (struct query q, struct expr *test)
{
  q.known = also_known (q.known, test);
  return q;
}

/* Return A OP B, or null if either is.  */
static struct expr *
of_both (enum op op, struct expr *a, struct expr *b)
{
  return a && b ? expr_binary (op, a, b) : NULL;
}

/* Return A OP B, or the one that is not null.  */
static struct expr *
of_either (enum op op, struct expr *a, struct expr *b)
{
  return a && b ? expr_binary (op, a, b) : a ? a : b;
}

static struct bounds
hull (struct bounds a, struct bounds b)
{
  return (struct bounds){ of_both (OP_MIN, a.low, b.low),
                          of_both (OP_MAX, a.high, b.high) };
}

static struct bounds
intersection (struct bounds a, struct bounds b)
{
  return (struct bounds){ of_either (OP_MAX, a.low, b.low),
                          of_either (OP_MIN, a.high, b.high) };
}

static struct bounds
between (struct ir *ir, int64_t low, int64_t high)
{
  return (struct bounds){ expr_index (ir, low), expr_index (ir, high) };
}

/* Return E as an index, if that is its value and the guard can find it.  */
static struct expr *
as_bound (struct expr *e)
{
  bool fits = e->type.bits < 64 || is_signed (e->type)
              || (e->op == OP_CONST && e->value >= 0);
  return fits && expr_is_invariant (e) && !(e->traits & HAS_DIVISION)
             ? expr_to_index (e)
             : NULL;
}

/* Whether sums of TYPE never wrap, and sums of their bounds fit an index.  */
static bool
adds_exactly (struct type type)
{
  return type.kind == KIND_SIGNED && type.bits <= 32;
}

/* Return whether SIDE is E plus a constant, and set *OFFSET to that.  */
static bool
is_near (const struct expr *side, const struct expr *e, int64_t *offset)
{
  bool is_sum = side->op == OP_ADD && side->arg[0] == e
                && side->arg[1]->op == OP_CONST && adds_exactly (e->type);
  *offset = is_sum ? side->arg[1]->value : 0;
  return is_sum || side == e;
}

/* Return what TEST, if it holds, says of E.  */
static struct bounds
tested_range (struct expr *test, struct expr *e)
{
  struct bounds result = { NULL, NULL };
  if (test->op == OP_AND)
    return intersection (tested_range (test->arg[0], e),
                         tested_range (test->arg[1], e));
  if ((test->op != OP_LT && test->op != OP_LE)
      || !is_integer (test->arg[0]->type))
    return result;

  struct expr *a = test->arg[0], *b = test->arg[1];
  int64_t gap = test->op == OP_LT, offset;
  if (is_near (b, e, &offset) && as_bound (a))
    result.low = expr_plus (as_bound (a), gap - offset);
  else if (is_near (a, e, &offset) && as_bound (b))
    result.high = expr_plus (as_bound (b), -gap - offset);
  else if (a->op == OP_CONVERT && a->arg[0] == e && is_signed (e->type)
           && a->type.kind == KIND_UNSIGNED && a->type.bits == e->type.bits
           && as_bound (b))
    {
      /* A negative E passes only if the limit is huge.  */
      struct bounds any = between (e->ir, type_min (e->type), 0);
      result.high = expr_plus (as_bound (b), -gap);
      result.low = expr_select (
          expr_with_int (OP_LE, result.high, type_max (e->type)), any.high,
          any.low);
    }
  return result;
}

/* Widen *RESULT by all that STEPS assign to VAR, and count that in *N.  */
static void
trace_scalar (struct query q, const step_vec *steps, const struct expr *var,
              struct bounds *result, int *n)
{
  FOR_EACH (step, *steps)
    if (step->loop)
      trace_scalar (q, &step->loop->body, var, result, n);
    else if (step->target == var)
      {
        q.known = step->guard;
        struct bounds own = range_of (q, step->value);
        *result = (*n)++ ? hull (*result, own) : own;
      }
}

static struct bounds
negation (struct bounds a)
{
  return (struct bounds){ a.high ? expr_unary (OP_NEG, a.high) : NULL,
                          a.low ? expr_unary (OP_NEG, a.low) : NULL };
}

/* Return the range of E, a sum, a difference or an absolute value.  */
static struct bounds
range_of_arithmetic (struct query q, struct expr *e)
{
  struct bounds a = range_of (q, e->arg[0]);
  if (e->op == OP_ABS)
    return (struct bounds){ expr_index (e->ir, 0),
                            hull (a, negation (a)).high };
  struct bounds b = range_of (q, e->arg[1]);
  b = e->op == OP_SUB ? negation (b) : b;
  return (struct bounds){ of_both (OP_ADD, a.low, b.low),
                          of_both (OP_ADD, a.high, b.high) };
}

/* Return the range of E, whose second operand is the invariant B.  */
static struct bounds
range_with_invariant (struct query q, struct expr *e, struct expr *b)
{
  struct bounds a, none = { NULL, NULL };
  struct expr *zero = expr_index (e->ir, 0);
  bool is_narrow = e->type.bits <= 32;
  bool is_natural = b->op == OP_CONST ? b->value >= 0 : !is_signed (e->type);
  switch (e->op)
    {
    case OP_BIT_AND:
      if (is_natural || !is_narrow || b->op == OP_CONST)
        return is_natural ? (struct bounds){ zero, b } : none;
      a = between (e->ir, type_min (e->type), type_max (e->type));
      return (struct bounds){ expr_select (expr_lt (b, zero), a.low, zero),
                              expr_select (expr_lt (b, zero), a.high, b) };
    case OP_REM:
      return is_signed (e->type) ? none
                                 : (struct bounds){ zero, expr_plus (b, -1) };
    case OP_SHR:
      if (b->op != OP_CONST || b->value <= 0 || b->value >= e->type.bits)
        return none;
      a = range_of (q, e->arg[0]);
      if (e->type.bits - b->value <= 16 && is_narrow)
        a = intersection (
            a, between (e->ir, type_min (e->type), type_max (e->type)));
      return (struct bounds){ of_both (OP_SHR, a.low, b),
                              of_both (OP_SHR, a.high, b) };
    default:
      return none;
    }
}

/* Whether every value of the integer type FROM is one of TO.  */
static bool
is_widening (struct type from, struct type to)
{
  return is_integer (from) && from.bits < to.bits
         && (is_signed (to) || !is_signed (from));
}

/* Return the range that the operation of E leaves it.  */
static struct bounds
computed_range (struct query q, struct expr *e)
{
  struct bounds a = { NULL, NULL }, b;
  int n = 0;
  switch (e->op)
    {
    case OP_VAR:
      if (e->var->kind == VAR_SCALAR && q.n_traced++ < MAX_TRACED)
        trace_scalar (q, &q.region->body, e, &a, &n);
      return a;
    case OP_SELECT:
      return hull (range_of (given (q, e->arg[0]), e->arg[1]),
                   range_of (given (q, expr_not (e->arg[0])), e->arg[2]));
    case OP_MIN:
      a = range_of (q, e->arg[0]), b = range_of (q, e->arg[1]);
      return (struct bounds){ of_both (OP_MIN, a.low, b.low),
                              of_either (OP_MIN, a.high, b.high) };
    case OP_MAX:
      a = range_of (q, e->arg[0]), b = range_of (q, e->arg[1]);
      return (struct bounds){ of_either (OP_MAX, a.low, b.low),
                              of_both (OP_MAX, a.high, b.high) };
    case OP_ADD:
    case OP_SUB:
    case OP_ABS:
      return adds_exactly (e->type) ? range_of_arithmetic (q, e) : a;
    case OP_CONVERT:
      if (e->arg[0]->type.kind == KIND_BOOL)
        return between (e->ir, 0, 1);
      return is_widening (e->arg[0]->type, e->type) ? range_of (q, e->arg[0])
                                                    : a;
    default:
      if (e->n_args == 2 && e->op != OP_CALL && as_bound (e->arg[1]))
        return range_with_invariant (q, e, as_bound (e->arg[1]));
      return a;
    }
}

/* An unsigned E may be too large for an index, unless it has a HIGH.  */
static struct bounds
range_of (struct query q, struct expr *e)
{
  struct bounds result = { as_bound (e), as_bound (e) };
  if (result.low || ++*q.n_visits > MAX_VISITS)
    return result;
  result = computed_range (q, e);
  if (q.known)
    result = intersection (result, tested_range (q.known, e));
  if (!result.low && e->type.kind == KIND_UNSIGNED)
    result.low = expr_index (e->ir, 0);
  if (e->type.bits <= 16)
    result = intersection (
        result, between (e->ir, type_min (e->type), type_max (e->type)));
  return result;
}

struct bounds
value_range (const struct region *region, struct expr *e, struct expr *known)
{
  int n_visits = 0;
  struct bounds result
      = range_of ((struct query){ region, known, 0, &n_visits }, e);
  if (result.low && result.high
      && result.low->size + result.high->size < MAX_EXPR_SIZE)
    return result;
  return (struct bounds){ NULL, NULL };
}

/* Quotients and remainders by sizes that are known only at run time.

   None is affine.  But a subscript mostly divides a multiple of the size, or
   takes the remainder of something that exceeds the size by little.  The guard
   checks that it does.  */

#include "model/divisions.h"

#include "model/assume.h"

#include <stdlib.h>

enum
{
  /* How far past its period a periodic subscript plausibly goes.  */
  MAX_OVERSHOOT = 16,

  /* How deep the divisions of a subscript may nest.  */
  MAX_NESTING = 6
};

/* Whether E has more than ROOM divisions of counters, one within another.  */
static bool
nests_beyond (const struct expr *e, int room)
{
  if (!e->counters)
    return false;
  room -= e->op == OP_DIV || e->op == OP_REM || e->op == OP_FLOOR_DIV
          || e->op == OP_SHR || e->op == OP_BIT_AND;
  bool does = room < 0;
  for (int i = 0; !does && i < e->n_args; i++)
    does = nests_beyond (e->arg[i], room);
  return does;
}

bool
divides_too_often (const struct expr *e)
{
  return nests_beyond (e, MAX_NESTING);
}

static bool
assume_not_negative (const struct site *site, enum assumption_kind kind,
                     const struct poly *p)
{
  return assume_range (site, kind, p, 0, INT64_MAX);
}

/* Return TERM divided by SIZE, assuming that its invariant factor is a
   multiple of that.  Return null if it has none.  */
static const struct poly *
divide_term (const struct site *site, const struct term *term,
             const struct poly *size)
{
  struct term fixed = { .factor = term->factor }, moving = { .factor = 1 };
  for (int i = 0; i < term->degree; i++)
    {
      struct term *part = varies (term->atom[i]) ? &moving : &fixed;
      part->atom[part->degree++] = term->atom[i];
    }

  /* The source may never form this product, and a quotient does not survive
     its wrapping.  */
  const struct poly *product = poly_term (size->ir, &fixed);
  if (fixed.degree == 0
      || !assume_range (site, ASSUME_NO_WRAP, product, INT64_MIN, INT64_MAX))
    return NULL;
  struct expr *a = poly_to_expr (product);
  struct expr *b = poly_to_expr (size);
  struct expr *is_ragged = expr_to_index (
      expr_with_int (OP_NE, disarmed (expr_binary (OP_REM, a, b)), 0));
  if (!assume_range (site, ASSUME_WHOLE_BLOCKS, poly_atom (is_ragged), 0, 0))
    return NULL;
  return poly_mul (poly_term (size->ir, &moving),
                   poly_atom (disarmed (expr_binary (OP_DIV, a, b))));
}

/* Return the value of the quotient or remainder E, or null.  */
static const struct poly *
divide_by_stride (const struct site *site, struct expr *e)
{
  const struct poly *whole = exact_poly (site, e->arg[0]);
  const struct poly *size = exact_poly (site, e->arg[1]), *rest;
  const struct poly *quotient = poly_divide (whole, size, &rest);
  if (!quotient || !poly_counters (quotient))
    return NULL;

  const struct poly *remainder = poly_constant (e->ir, 0);
  for (int i = 0; i < rest->n; i++)
    {
      const struct poly *part = divide_term (site, &rest->term[i], size);
      if (part)
        quotient = poly_add (quotient, part);
      else
        remainder = poly_add (remainder, poly_term (e->ir, &rest->term[i]));
    }
  const struct poly *room
      = poly_sub (poly_sub (size, remainder), poly_constant (e->ir, 1));
  if (!room || !assume_not_negative (site, ASSUME_WHOLE_BLOCKS, room)
      || (remainder->n
          && !(assume_not_negative (site, ASSUME_WHOLE_BLOCKS, remainder)
               && assume_not_negative (site, ASSUME_WHOLE_BLOCKS, whole))))
    return NULL;
  return e->op == OP_DIV ? quotient : remainder;
}

const struct poly *
division_poly (const struct site *site, struct expr *e)
{
  if ((e->op != OP_DIV && e->op != OP_REM) || !expr_is_static (e)
      || !e->counters || e->arg[1]->counters || e->arg[1]->op == OP_CONST
      || divides_too_often (e))
    return NULL;
  int n_assumptions = site->scop->assumptions.n;
  const struct poly *result = divide_by_stride (site, e);
  if (!result)
    site->scop->assumptions.n = n_assumptions;
  return result;
}

static bool
may_hold (const struct site *site, struct expr *test)
{
  isl_set *holds = where_holds (site, test);
  return !holds || isl_set_is_empty (holds) != isl_bool_true;
}

/* Whether P is a sum of counters and offsets, one of which runs to about
   PERIOD.  */
static bool
is_periodic (const struct site *site, const struct poly *p,
             struct expr *period)
{
  bool spans_period = false;
  for (int i = 0; i < p->n; i++)
    {
      const struct term *term = &p->term[i];
      if (term->degree > 1 || (term->degree && llabs (term->factor) > 1))
        return false;
      if (term->degree && varies (term->atom[0]))
        spans_period
            |= !may_hold (site, expr_lt (expr_plus (period, MAX_OVERSHOOT),
                                         expr_to_index (term->atom[0])));
    }
  return spans_period;
}

/* Return the remainder of A by SIZE as a choice, or null.  It truncates, so a
   negative A stays as it is.  */
static struct expr *
wrap_once (const struct site *site, const struct poly *a,
           const struct poly *size)
{
  const struct poly *x, *one = poly_constant (site->scop->job->ir, 1);
  int64_t turns, length;
  if (!a || !size)
    return NULL;
  bool is_constant = poly_is_constant (size, &length);
  if (is_constant && length <= MAX_OVERSHOOT)
    return NULL;
  if (is_constant)
    turns = !may_hold (
        site, expr_with_int (OP_LT, poly_to_expr (a), length - MAX_OVERSHOOT));
  else if (!poly_is_constant (poly_divide (a, size, &x), &turns) || turns < 0)
    return NULL;
  x = poly_sub (a, poly_scale (size, turns));
  struct expr *period = poly_to_expr (size);
  const struct poly *raised = poly_add (x, size);
  const struct poly *lowered = poly_sub (x, size);
  if (!raised || !lowered || !is_periodic (site, x, period))
    return NULL;

  /* isl is exact with a constant period, so nothing need be assumed.  */
  const struct poly *margins[] = { turns ? raised : poly_sub (raised, one),
                                   poly_sub (poly_sub (size, one), lowered) };
  for (int i = 0; i < LENGTH (margins); i++)
    if (!margins[i]
        || (is_constant
                ? may_hold (
                    site, expr_with_int (OP_LT, poly_to_expr (margins[i]), 0))
                : !assume_not_negative (site, ASSUME_NO_WRAP, margins[i])))
      return NULL;

  struct expr *value = poly_to_expr (x);
  struct expr *is_low = expr_with_int (OP_LT, value, 0);
  struct expr *is_high = expr_le (period, value);
  if (turns && may_hold (site, is_low))
    value = expr_select (is_low, poly_to_expr (raised), value);
  if (may_hold (site, is_high))
    value = expr_select (is_high, poly_to_expr (lowered), value);
  return value;
}

static struct expr *
unwrap (struct expr *e, void *data)
{
  if (!e->counters)
    return e;
  if (e->op != OP_REM || !expr_is_static (e) || e->arg[1]->counters
      || (e->arg[1]->op == OP_CONST && e->arg[1]->value <= MAX_OVERSHOOT))
    return NULL;
  if (divides_too_often (e))
    return e;
  const struct site *site = data;
  int n_assumptions = site->scop->assumptions.n;
  const struct poly *a
      = exact_poly (site, expr_rewrite (e->arg[0], unwrap, data));
  struct expr *value = wrap_once (site, a, exact_poly (site, e->arg[1]));
  if (value)
    return expr_convert (e->type, value);
  site->scop->assumptions.n = n_assumptions;
  return e;
}

struct expr *
unwrap_subscripts (struct expr *e, void *data)
{
  if (e->op == OP_LOAD)
    return expr_rewrite (e, unwrap, data);
  return e->traits & HAS_LOAD ? NULL : e;
}

/* Bounds on the magnitudes of a launch's indices, for the host to evaluate. */

#include "passes/magnitude.h"

#include <stdlib.h>

enum
{
  /* Factors are multiples of one part in so many, so that a division by the
     size of a tile is not lost.  */
  UNIT = 256,

  /* An index with larger factors would fail the check at any useful size.
     Under this limit no bound can overflow.  */
  MAX_FACTOR = 1024 * UNIT,
  MAX_CONSTANT = 1 << 29
};

static const struct poly *
if_modest (const struct poly *p)
{
  for (int i = 0; p && i < p->n; i++)
    if (p->term[i].factor
        > (p->term[i].degree ? MAX_FACTOR : (int64_t)MAX_CONSTANT * UNIT))
      return NULL;
  return p;
}

const struct poly *
greater_bound (const struct poly *a, const struct poly *b)
{
  const struct poly *excess = poly_sub (b, a);
  for (int i = 0; excess && i < excess->n; i++)
    if (excess->term[i].factor > 0)
      a = poly_add (a, poly_term (excess->ir, &excess->term[i]));
  return excess ? a : NULL;
}

/* Return a bound on the quotient by DIVISOR, however that is rounded.  */
static const struct poly *
divided (const struct poly *p, int64_t divisor)
{
  const struct poly *quotient = p ? poly_constant (p->ir, UNIT) : NULL;
  for (int i = 0; p && i < p->n; i++)
    {
      struct term term = p->term[i];
      term.factor = (term.factor + divisor - 1) / divisor;
      quotient = poly_add (quotient, poly_term (p->ir, &term));
    }
  return quotient;
}

const struct poly *
host_bound (struct expr *e)
{
  if (e->op != OP_CONST)
    return poly_scale (poly_atom (e), UNIT);
  return e->value >= -MAX_CONSTANT && e->value <= MAX_CONSTANT
             ? poly_constant (e->ir, llabs (e->value) * UNIT)
             : NULL;
}

static struct bound
remember (struct magnitudes *m, struct expr *e, struct bound bound)
{
  struct bound *copy = NEW (m->bounds.arena, struct bound);
  *memo_at (&m->bounds, e, NULL) = copy;
  return *copy = bound;
}

void
set_bound (struct magnitudes *m, struct expr *var, const struct poly *bound)
{
  expr_vec_add (&m->unknown, var);
  remember (m, expr_to_index (var), (struct bound){ bound, bound });
}

/* Return the bound of E, whose operands have the bounds A and B.  */
static const struct poly *
bound_of_operation (const struct expr *e, const struct poly *a,
                    const struct poly *b)
{
  int64_t constant
      = e->n_args == 2 && e->arg[1]->op == OP_CONST ? e->arg[1]->value : 0;
  switch (e->op)
    {
    case OP_ADD:
    case OP_SUB:
      return poly_add (a, b);
    case OP_MUL:
      return constant ? poly_scale (a, llabs (constant)) : NULL;
    case OP_NEG:
      return a;
    case OP_MIN:
    case OP_MAX:
      return greater_bound (a, b);
    case OP_DIV:
    case OP_FLOOR_DIV:
      return divided (a, constant > 0 ? constant : 1);
    case OP_REM:
      return b;
    case OP_BIT_AND:
      return constant > 0 ? b : NULL;
    default:
      return NULL;
    }
}

struct bound
bound_of (struct magnitudes *m, struct expr *e)
{
  const struct bound *known = *memo_at (&m->bounds, e, NULL);
  const struct poly *value = NULL;
  if (known || !same_type (e->type, INDEX_TYPE) || e->op == OP_CALL)
    return known ? *known : (struct bound){ 0 };
  if (e->n_args == 0 || e->op == OP_CONVERT)
    {
      if (!(e->traits & (MAY_TRAP | HAS_POINTER))
          && !expr_contains_any (e, &m->unknown))
        value = host_bound (e);
      return remember (m, e, (struct bound){ value, value });
    }
  struct bound a = bound_of (m, e->arg[0]),
               b = e->n_args == 2 ? bound_of (m, e->arg[1]) : a;
  const struct poly *peak = greater_bound (a.peak, b.peak);
  value = peak ? if_modest (bound_of_operation (e, a.value, b.value)) : NULL;
  peak = greater_bound (peak, value);
  return remember (m, e, (struct bound){ peak ? value : NULL, peak });
}

struct expr *
evaluate_bound (const struct poly *bound)
{
  struct expr *sum = expr_index (bound->ir, UNIT - 1);
  for (int i = 0; i < bound->n; i++)
    {
      const struct term *term = &bound->term[i];
      struct expr *size = expr_index (bound->ir, 1);
      if (term->degree)
        size = expr_unary (
            OP_ABS,
            expr_with_int (OP_MAX,
                           expr_with_int (OP_MIN, term->atom[0], INT32_MAX),
                           -INT32_MAX));
      sum = expr_add (sum, expr_times (size, term->factor));
    }
  return expr_with_int (OP_FLOOR_DIV, sum, UNIT);
}

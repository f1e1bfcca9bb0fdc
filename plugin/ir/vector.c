/* Building the operations that only vectors have.  */

#include "ir/vector.h"

struct expr *
expr_splat (struct expr *e, int lanes)
{
  return expr_typed (OP_SPLAT, with_lanes (e->type, lanes), e);
}

struct expr *
expr_join (int n, struct expr *const *parts)
{
  if (n == 1)
    return parts[0];
  struct expr *halves[2] = { expr_join (n / 2, parts), NULL };
  halves[1] = expr_join (n / 2, parts + n / 2);
  return expr_apply (OP_JOIN,
                     with_lanes (parts[0]->type, n * parts[0]->type.lanes), 2,
                     halves);
}

struct expr *
expr_extract (struct expr *vector, int first, int lanes)
{
  if (lanes == vector->type.lanes)
    return vector;
  return expr_apply (
      OP_EXTRACT, with_lanes (vector->type, lanes), 2,
      (struct expr *[]){ vector, expr_index (vector->ir, first) });
}

struct expr *
expr_shuffle (struct expr *a, struct expr *b, const int *picks)
{
  struct expr *numbers[MAX_LANES];
  for (int i = 0; i < a->type.lanes; i++)
    numbers[i] = expr_int (a->ir, scalar_type (KIND_UNSIGNED, a->type.bits),
                           picks[i]);
  return expr_apply (
      OP_SHUFFLE, a->type, 3,
      (struct expr *[]){ a, b, expr_join (a->type.lanes, numbers) });
}

struct expr *
expr_ramp (struct ir *ir, struct type type, int64_t step)
{
  struct expr *values[MAX_LANES];
  for (int i = 0; i < type.lanes; i++)
    values[i]
        = expr_int (ir, with_lanes (type, 1), (int64_t)(i * (uint64_t)step));
  return expr_join (type.lanes, values);
}

struct expr *
expr_dot (struct expr *a, struct expr *b)
{
  struct type type = scalar_type (KIND_SIGNED, 2 * a->type.bits);
  return expr_apply (OP_DOT, with_lanes (type, a->type.lanes / 2), 2,
                     (struct expr *[]){ a, b });
}

/* Return E without the conversions of integers to 32 bits.  */
static struct expr *
before_promotion (struct expr *e)
{
  while (e->op == OP_CONVERT && e->type.bits == 32 && is_integer (e->type)
         && is_integer (e->arg[0]->type) && e->arg[0]->type.bits <= 32)
    e = e->arg[0];
  return e;
}

bool
is_dot_update (struct expr *sum, struct expr *value, struct expr **factors)
{
  value = before_promotion (value);
  if (value->op != OP_ADD || !is_integer (value->type)
      || value->type.bits != 32)
    return false;
  int old = before_promotion (value->arg[1]) == sum;
  struct expr *term = before_promotion (value->arg[!old]);
  if (before_promotion (value->arg[old]) != sum || term->op != OP_MUL
      || term->type.bits != 32 || expr_contains (term, sum))
    return false;
  for (int i = 0; i < 2; i++)
    {
      factors[i] = before_promotion (term->arg[i]);
      if (factors[i]->op != OP_LOAD
          || factors[i]->type.bits > (is_signed (factors[i]->type) ? 16 : 8))
        return false;
    }
  return true;
}

struct expr *
expr_any (struct expr *mask)
{
  return expr_typed (OP_ANY, BOOL_TYPE, mask);
}

struct expr *
mask_for (struct expr *mask, int bits)
{
  struct type type = mask->type;
  type.bits = (uint8_t)bits;
  return expr_convert (type, mask);
}

struct expr *
expr_blend (struct expr *mask, struct expr *a, struct expr *b)
{
  mask = mask_for (mask, a->type.bits);
  if (a->type.kind != KIND_BOOL)
    return expr_select (mask, a, b);
  return expr_or (expr_and (mask, a),
                  expr_and (expr_not (mask), mask_for (b, a->type.bits)));
}

struct expr *
mask_as_numbers (struct expr *mask)
{
  struct type type = scalar_type (KIND_SIGNED, mask->type.bits);
  return expr_select (
      mask, expr_splat (expr_int (mask->ir, type, -1), mask->type.lanes),
      expr_zero (mask->ir, with_lanes (type, mask->type.lanes)));
}

struct expr *
mask_lane (struct expr *mask, int lane)
{
  return expr_with_int (OP_NE, expr_extract (mask_as_numbers (mask), lane, 1),
                        0);
}

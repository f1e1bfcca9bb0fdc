/* Polynomials: their algebra, their limits, and the way to and from
 * expressions.  */

#include "check.h"
#include "ir/poly.h"

static struct ir *ir;
static struct expr *i, *n;
static const struct poly *x, *y, *one;

static bool
is_i (const struct expr *atom)
{
  return atom == i;
}

static void
test_algebra (void)
{
  int64_t value;
  const struct poly *sum = poly_add (x, y), *difference = poly_sub (x, y);
  const struct poly *squares = poly_sub (poly_mul (x, x), poly_mul (y, y));
  CHECK (poly_equal (sum, poly_add (y, x)) && !poly_equal (sum, difference));
  CHECK (poly_equal (poly_mul (sum, difference), squares));
  CHECK (poly_is_constant (poly_sub (sum, sum), &value) && value == 0);
  CHECK (!poly_is_constant (sum, &value));
  CHECK (poly_content (poly_add (poly_scale (x, 12), poly_scale (y, -18)))
         == 6);

  const struct poly *rest;
  CHECK (poly_equal (poly_divide (poly_add (squares, one), sum, &rest),
                     difference));
  CHECK (poly_equal (rest, one));
}

static void
test_gaps (void)
{
  int64_t gap = 7;
  const struct poly *next = poly_add (x, one);
  CHECK (!poly_gap (x, y, &gap) && !poly_gap (x, poly_scale (x, 2), &gap)
         && !poly_gap (next, one, &gap) && !poly_gap (x, NULL, &gap));
  CHECK (
      !poly_gap (poly_constant (ir, INT64_MAX), poly_constant (ir, -1), &gap)
      && gap == 7);
  size_t bytes = arena_bytes (ir->arena);
  for (int k = 0; k < 1000; k++)
    CHECK (poly_gap (x, next, &gap) && gap == -1);
  CHECK (arena_bytes (ir->arena) == bytes);
}

static void
test_parts (void)
{
  const struct poly *stride = poly_add (y, one);
  const struct poly *offset = poly_add (poly_mul (x, stride), y);
  CHECK (poly_equal (poly_coefficient (offset, i), stride));
  CHECK (poly_equal (poly_filter (offset, is_i, true), poly_mul (x, stride)));
  CHECK (poly_equal (poly_filter (offset, is_i, false), y));
  CHECK (poly_equal (poly_of_index (poly_to_expr (offset)), offset));
  CHECK (expr_collect (expr_sub (expr_add (i, n), i)) == n);
}

static void
test_limits (void)
{
  CHECK (!poly_add (poly_constant (ir, INT64_MAX), one));
  CHECK (!poly_scale (poly_scale (x, INT64_MAX), 2));

  const struct poly *power = one, *sum = one;
  for (int degree = 0; degree < MAX_DEGREE; degree++)
    power = poly_mul (power, x);
  CHECK (power && !poly_mul (power, x));
  for (int terms = 1; terms < MAX_TERMS; terms++)
    sum = poly_add (sum,
                    poly_atom (ir_new_var (ir, VAR_INPUT, INDEX_TYPE, "v")));
  CHECK (sum && !poly_add (sum, x));

  int64_t value;
  CHECK (!poly_add (NULL, x) && !poly_sub (x, NULL) && !poly_mul (x, NULL));
  CHECK (!poly_scale (NULL, 2) && !poly_is_constant (NULL, &value));
}

int
main (void)
{
  struct arena *arena = arena_new ();
  ir = ir_new (arena, 64);
  i = ir_new_var (ir, VAR_INPUT, INDEX_TYPE, "i");
  n = ir_new_var (ir, VAR_INPUT, INDEX_TYPE, "n");
  x = poly_atom (i);
  y = poly_atom (n);
  one = poly_constant (ir, 1);
  test_algebra ();
  test_gaps ();
  test_parts ();
  test_limits ();
  arena_free (arena);
  return 0;
}

/* Functions of libm on vectors, where the processor has no instruction.

   An ordered comparison raises a flag for a NaN, which these functions do not.
   So such lanes compare zeros instead.  */

#include "gcc/compose.h"

namespace polyopt
{

bool
is_supported (internal_fn ifn, tree type)
{
  return direct_internal_fn_supported_p (ifn, type, OPTIMIZE_FOR_SPEED);
}

/* Unless GCC honours NaNs, it drops the test that keeps a tile's padding out
   of the comparisons.  */
bool
is_composed (internal_fn ifn, tree type)
{
  if (is_supported (ifn, type) || (!HONOR_NANS (type) && flag_trapping_math))
    return false;
  if (ifn == IFN_FMIN || ifn == IFN_FMAX)
    return is_supported (IFN_COPYSIGN, type)
           && REAL_MODE_FORMAT (element_mode (type))->qnan_msb_set;
  return (ifn == IFN_FLOOR || ifn == IFN_CEIL || ifn == IFN_TRUNC
          || ifn == IFN_ROUND)
         && is_supported (IFN_NEARBYINT, type)
         && is_supported (IFN_COPYSIGN, type);
}

static tree
compare (tree_code code, tree a, tree b)
{
  return save_expr (build2 (code, truth_type_for (TREE_TYPE (a)), a, b));
}

static tree
both (tree mask, tree other)
{
  return save_expr (build2 (BIT_AND_EXPR, TREE_TYPE (mask), mask, other));
}

static tree
choose (tree mask, tree a, tree b)
{
  return save_expr (build3 (VEC_COND_EXPR, TREE_TYPE (a), mask, a, b));
}

/* Return X in the lanes of MASK, and zero in the others.  */
static tree
only_in (tree mask, tree x)
{
  return choose (mask, x, build_zero_cst (TREE_TYPE (x)));
}

static tree
splat (tree type, const REAL_VALUE_TYPE &value)
{
  return build_vector_from_val (type, build_real (TREE_TYPE (type), value));
}

/* Return the floor of X, or its ceiling if it goes UP, but for the sign of a
   zero.  That is the nearest integer, or the next if that is beyond X.  */
static tree
next_integer (tree x, bool up)
{
  tree type = TREE_TYPE (x);
  tree near = save_expr (build_call_expr_internal_loc (
      UNKNOWN_LOCATION, IFN_NEARBYINT, type, 1, x));
  tree is_number = compare (EQ_EXPR, near, near);
  tree is_beyond = compare (up ? LT_EXPR : GT_EXPR, only_in (is_number, near),
                            only_in (is_number, x));
  return save_expr (build2 (up ? PLUS_EXPR : MINUS_EXPR, type, near,
                            only_in (is_beyond, splat (type, dconst1))));
}

/* Return X, which is not negative, with its halves rounded up.  */
static tree
nearest_integer (tree x)
{
  tree type = TREE_TYPE (x), whole = next_integer (x, false);
  tree has_fraction
      = both (compare (NE_EXPR, whole, x), compare (EQ_EXPR, x, x));
  tree fraction = build2 (MINUS_EXPR, type, only_in (has_fraction, x),
                          only_in (has_fraction, whole));
  tree is_high = compare (GE_EXPR, fraction, splat (type, dconsthalf));
  return build2 (PLUS_EXPR, type, whole,
                 only_in (is_high, splat (type, dconst1)));
}

static tree
compose_rounding (internal_fn ifn, tree x)
{
  tree type = TREE_TYPE (x), size = save_expr (build1 (ABS_EXPR, type, x));
  tree result = ifn == IFN_ROUND   ? nearest_integer (size)
                : ifn == IFN_TRUNC ? next_integer (size, false)
                                   : next_integer (x, ifn == IFN_CEIL);
  return build_call_expr_internal_loc (UNKNOWN_LOCATION, IFN_COPYSIGN, type, 2,
                                       result, x);
}

/* Return OTHER where NAN is quiet, and NAN made quiet where it signals.  */
static tree
unless_signalling (tree nan, tree other)
{
  tree type = TREE_TYPE (nan);
  tree words = build_vector_type (
      build_nonstandard_integer_type (element_precision (type), true),
      TYPE_VECTOR_SUBPARTS (type));
  tree bits = save_expr (build1 (VIEW_CONVERT_EXPR, words, nan));
  int quiet = REAL_MODE_FORMAT (element_mode (type))->p - 2;
  tree quieted = save_expr (
      build2 (BIT_IOR_EXPR, words, bits,
              build_vector_from_val (
                  words, build_int_cstu (TREE_TYPE (words),
                                         HOST_WIDE_INT_1U << quiet))));
  return build1 (VIEW_CONVERT_EXPR, type,
                 choose (compare (EQ_EXPR, bits, quieted),
                         build1 (VIEW_CONVERT_EXPR, words, other), quieted));
}

/* Of two NaNs the result is the second, made quiet.  */
static tree
compose_extremum (internal_fn ifn, tree a, tree b)
{
  tree has_a = compare (EQ_EXPR, a, a), has_b = compare (EQ_EXPR, b, b);
  tree has_both = both (has_a, has_b);
  tree x = only_in (has_both, a), y = only_in (has_both, b);
  return choose (
      has_both,
      choose (compare (ifn == IFN_FMIN ? LT_EXPR : GT_EXPR, x, y), x, y),
      unless_signalling (choose (has_b, a, b),
                         choose (has_b, b, choose (has_a, a, b))));
}

tree
compose (internal_fn ifn, const tree *args)
{
  tree x = save_expr (args[0]);
  return ifn == IFN_FMIN || ifn == IFN_FMAX
             ? compose_extremum (ifn, x, save_expr (args[1]))
             : compose_rounding (ifn, x);
}

}

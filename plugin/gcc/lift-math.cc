/* Lifting the calls that stand for plain arithmetic.  */

#include "gcc/lifter.h"

#include "gcc/lower-vector.h"

#include "internal-fn.h"
#include "predict.h"

namespace polyopt
{

/* Up to this power, GCC multiplies two that are as near to halves as can be.
 */
static const int max_exponent = 8;

/* If a later pass is sure to turn CALL, a power, into multiplications that
   `power' matches, return its exponent.  Otherwise return 0.  */
static int
expanded_exponent (gcall *call)
{
  tree exponent = gimple_call_arg (call, 1);
  HOST_WIDE_INT n = 0;

  /* From GCC 16 on, a power that may set errno stays a call.  */
  if (BUILDING_GCC_MAJOR >= 16 && gimple_vdef (call))
    return 0;
  if (tree_fits_shwi_p (exponent))
    n = tree_to_shwi (exponent);
  else if (TREE_CODE (exponent) != REAL_CST
           || !real_isinteger (TREE_REAL_CST_PTR (exponent), &n)
           || (n != 2 && !flag_unsafe_math_optimizations))
    return 0;
  return n == 2
                 || (IN_RANGE (n, -max_exponent, max_exponent)
                     && optimize_function_for_speed_p (cfun))
             ? int (n)
             : 0;
}

static expr *
power (expr *x, int n)
{
  return n == 1 ? x : expr_mul (power (x, n / 2), power (x, n - n / 2));
}

bool
lifter::lift_integer_power (gcall *call)
{
  int n = expanded_exponent (call);
  tree lhs = gimple_call_lhs (call);
  if (n == 0 || !lhs)
    return false;
  expr *result = power (scalar (gimple_call_arg (call, 0)), abs (n));
  if (n < 0)
    result = expr_binary (OP_DIV, expr_real (result->ir, result->type, 1),
                          result);
  bind (lhs, result);
  return true;
}

/* Lift CALL, which GCC has made of "(int) floor (x)" or its like, as the IFN
   and the conversion that it was.  Return false unless vectors have those.  */
bool
lifter::lift_integer_rounding (gcall *call, internal_fn ifn)
{
  tree x = gimple_call_arg (call, 0), lhs = gimple_call_lhs (call);
  foreign what = { CALL_EXPR,     NULL_TREE,         ifn,
                   TREE_TYPE (x), { TREE_TYPE (x) }, ERROR_MARK };
  if (!lhs || vector_form_of (what) == VECTOR_NONE
      || !direct_internal_fn_supported_p (ifn, what.result,
                                          OPTIMIZE_FOR_SPEED))
    return false;
  bind (lhs, convert (type_of (TREE_TYPE (lhs)),
                      foreign_operation (what, { scalar (x) })));
  return true;
}

/* Likewise for CALL, which rounds to the nearest integer, as Fortran's `nint'
   does.  GCC would have the library round it to a long.  */
bool
lifter::lift_nearest_integer (gcall *call)
{
  tree x = gimple_call_arg (call, 0), lhs = gimple_call_lhs (call);
  tree decl = mathfn_built_in (TREE_TYPE (x), BUILT_IN_ROUND);
  foreign what = { CALL_EXPR,         decl,      IFN_LAST, TREE_TYPE (x),
                   { TREE_TYPE (x) }, ERROR_MARK };
  if (!lhs || !decl || gimple_vdef (call) || flag_unsafe_math_optimizations
      || vector_form_of (what) != VECTOR_COMPOSED)
    return false;
  expr *rounded = foreign_operation (what, { scalar (x) });
  bind (lhs, convert (type_of (TREE_TYPE (lhs)),
                      convert (type_of (long_integer_type_node), rounded)));
  return true;
}

/* Lift CALL, of the built-in CODE, if it is such a call.  */
bool
lifter::lift_arithmetic_call (gcall *call, built_in_function code)
{
  switch (code)
    {
    case BUILT_IN_POW:
    case BUILT_IN_POWF:
    case BUILT_IN_POWI:
    case BUILT_IN_POWIF:
      return lift_integer_power (call);
    case BUILT_IN_IFLOOR:
    case BUILT_IN_IFLOORF:
    case BUILT_IN_LFLOOR:
    case BUILT_IN_LFLOORF:
      return lift_integer_rounding (call, IFN_FLOOR);
    case BUILT_IN_ICEIL:
    case BUILT_IN_ICEILF:
    case BUILT_IN_LCEIL:
    case BUILT_IN_LCEILF:
      return lift_integer_rounding (call, IFN_CEIL);
    case BUILT_IN_IROUND:
    case BUILT_IN_IROUNDF:
    case BUILT_IN_LROUND:
    case BUILT_IN_LROUNDF:
      return lift_nearest_integer (call);
    default:
      return false;
    }
}

}

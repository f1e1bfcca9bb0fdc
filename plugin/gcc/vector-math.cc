/* Where GCC may call a vector function of libm.  */

#include "gcc/vector-math.h"

#include "gcc/machine.h"
#include "gcc/scalar-calls.h"

namespace polyopt
{

bool
is_pow (gcall *call)
{
  return gimple_call_builtin_p (call, BUILT_IN_POW)
         || gimple_call_builtin_p (call, BUILT_IN_POWF);
}

static bool
has_exponent (gcall *call, const REAL_VALUE_TYPE &value)
{
  tree exponent = gimple_call_arg (call, 1);
  return TREE_CODE (exponent) == REAL_CST
         && real_equal (TREE_REAL_CST_PTR (exponent), &value);
}

/* Whether CALL is a pow that GCC turns into arithmetic in any loop, before it
   vectorises.  It has already folded the exponents -1, 0 and 1.  */
static bool
is_expanded_pow (gcall *call)
{
  return is_pow (call)
         && (has_exponent (call, dconst2)
             || (has_exponent (call, dconsthalf)
                 && !HONOR_SIGNED_ZEROS (gimple_call_return_type (call))));
}

/* The vectoriser takes any pow (x, 0.5) that need not set errno for a square
 * root.  */
bool
is_inexact_in_vectors (gcall *call)
{
  if (flag_unsafe_math_optimizations || is_expanded_pow (call))
    return false;
  return has_inexact_vector_form (gimple_call_fndecl (call))
         || (is_pow (call) && has_exponent (call, dconsthalf)
             && !gimple_vdef (call));
}

bool
may_differ_in_vectors (tree decl)
{
  return has_inexact_vector_form (decl)
         || (!flag_unsafe_math_optimizations && !flag_errno_math
             && (fndecl_built_in_p (decl, BUILT_IN_POW)
                 || fndecl_built_in_p (decl, BUILT_IN_POWF)));
}

/* Return how many levels of loops LOOP has, once GCC has unrolled all that it
   may.  */
static int
levels_left (class loop *loop)
{
  int levels = 0;
  for (class loop *inner = loop->inner; inner; inner = inner->next)
    {
      int own = levels_left (inner);
      levels = MAX (levels, own == 1 && may_be_unrolled (inner) ? 0 : own);
    }
  return levels + 1;
}

/* Whether LOOP may be seen to need no scalar iterations after its vectors.  */
static bool
may_fill_vectors (class loop *loop)
{
  tree trips;
  return find_trips (loop, &trips)
         && (TREE_CODE (trips) == INTEGER_CST || tree_ctz (trips) > 0
             || tree_ctz (fold_build2 (PLUS_EXPR, TREE_TYPE (trips), trips,
                                       build_one_cst (TREE_TYPE (trips))))
                    > 0);
}

/* Whether GCC may vectorise LOOP, which it does only if that is innermost or
   has one level inside.  A directive overrides the options.  */
static bool
may_be_vectorised (class loop *loop, const struct target &target)
{
  bool is_wanted = loop->force_vectorize || target.vectorises
                   || (flag_tree_loop_vectorize && may_fill_vectors (loop));
  return is_wanted && levels_left (loop) <= 2;
}

bool
may_become_inexact (gcall *call, const struct target &target)
{
  if (is_inexact_in_vectors (call))
    for (class loop *loop = gimple_bb (call)->loop_father; loop_outer (loop);
         loop = loop_outer (loop))
      if (may_be_vectorised (loop, target) && !stays_scalar (call, loop))
        return true;
  return false;
}

/* Return a call that may round differently if LOOP is vectorised, or null. */
static gcall *
call_with_vector_form (class loop *loop)
{
  gcall *found = nullptr;
  basic_block *body = get_loop_body (loop);
  for (unsigned i = 0; i < loop->num_nodes && !found; i++)
    for (gimple_stmt_iterator gsi = gsi_start_bb (body[i]); !gsi_end_p (gsi);
         gsi_next (&gsi))
      if (gcall *call = dyn_cast<gcall *> (gsi_stmt (gsi)))
        if (is_inexact_in_vectors (call) && !stays_scalar (call, loop))
          found = call;
  free (body);
  return found;
}

gcall *
inexact_call_around (class loop *nest, const struct target &target)
{
  for (class loop *loop = loop_outer (nest); loop_outer (loop);
       loop = loop_outer (loop))
    if (gcall *call = call_with_vector_form (loop))
      if (may_be_vectorised (loop, target))
        return call;
  return nullptr;
}

}

/* Where GCC may call a vector function of libm.  */

#include "gcc/vector-math.h"

#include "gcc/machine.h"

#include "tree-ssa-loop.h"
#include "tree-ssa-loop-niter.h"

namespace polyopt
{

/* Set *TRIPS to how often LOOP's latch runs.  Return whether that is known. */
static bool
find_trips (class loop *loop, tree *trips)
{
  tree_niter_desc niter;
  edge exit = single_exit (loop);
  if (!exit || !number_of_iterations_exit (loop, exit, &niter, false))
    return false;
  *trips = expand_simple_operations (niter.niter);
  return true;
}

/* Return how many levels of loops LOOP has, once GCC has unrolled all that it
   may.  */
static int
levels_left (class loop *loop)
{
  int levels = 0;
  tree trips;
  for (class loop *inner = loop->inner; inner; inner = inner->next)
    {
      int own = levels_left (inner);
      bool may_vanish
          = own == 1 && find_trips (inner, &trips)
            && TREE_CODE (trips) == INTEGER_CST
            && compare_tree_int (trips, param_max_completely_peel_times) <= 0;
      levels = MAX (levels, may_vanish ? 0 : own);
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
   has one level inside.  */
static bool
may_be_vectorised (class loop *loop, const struct target &target)
{
  return flag_tree_loop_vectorize
         && (target.vectorises || may_fill_vectors (loop))
         && levels_left (loop) <= 2;
}

bool
may_become_inexact (gcall *call, const struct target &target)
{
  if (has_inexact_vector_form (gimple_call_fndecl (call)))
    for (class loop *loop = gimple_bb (call)->loop_father; loop_outer (loop);
         loop = loop_outer (loop))
      if (may_be_vectorised (loop, target))
        return true;
  return false;
}

static gcall *
call_with_vector_form (class loop *loop)
{
  gcall *found = nullptr;
  basic_block *body = get_loop_body (loop);
  for (unsigned i = 0; i < loop->num_nodes && !found; i++)
    for (gimple_stmt_iterator gsi = gsi_start_bb (body[i]); !gsi_end_p (gsi);
         gsi_next (&gsi))
      if (gcall *call = dyn_cast<gcall *> (gsi_stmt (gsi)))
        if (has_inexact_vector_form (gimple_call_fndecl (call)))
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

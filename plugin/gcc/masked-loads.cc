/* Keeping kernels from a bug in GCC's vectoriser.  */

#include "gcc/masked-loads.h"

#include "tree-scalar-evolution.h"
#include "tree-ssa-loop.h"

namespace polyopt
{

/* Whether STMT is a masked load that skips elements from one iteration to the
   next.  */
static bool
is_interleaved_masked_load (gimple *stmt)
{
  if (!gimple_call_internal_p (stmt, IFN_MASK_LOAD) || !gimple_call_lhs (stmt))
    return false;
  class loop *loop = loop_containing_stmt (stmt);
  tree size = TYPE_SIZE_UNIT (TREE_TYPE (gimple_call_lhs (stmt)));
  affine_iv address;
  return simple_iv (loop, loop, gimple_call_arg (stmt, 0), &address, false)
         && wi::gtu_p (wi::abs (wi::to_wide (address.step)),
                       tree_to_uhwi (size));
}

void
shun_interleaved_masked_loads ()
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
         gsi_next (&gsi))
      if (bb_loop_depth (bb) && is_interleaved_masked_load (gsi_stmt (gsi)))
        bb->loop_father->dont_vectorize = true;
}

}

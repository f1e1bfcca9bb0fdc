/* Keeping the masked loads of kernels masked.

   PR 110309: GCC describes a masked load of AVX-512 as a blend with memory. If
   the mask is a constant or a vector's signs, it then picks a blend that reads
   all the lanes.  */

#include "gcc/masks.h"

#include "internal-fn.h"

namespace polyopt
{

static vec<tree, va_gc> *
sole_operand (const char *constraint, tree value)
{
  tree text = build_string (int (strlen (constraint)) + 1, constraint);
  vec<tree, va_gc> *operands = nullptr;
  vec_safe_push (operands,
                 build_tree_list (build_tree_list (NULL_TREE, text), value));
  return operands;
}

/* Pass the mask of the load at GSI through an empty asm, if it is in a mask
   register.  */
static void
hide_mask (gimple_stmt_iterator *gsi)
{
  gimple *load = gsi_stmt (*gsi);
  int index = internal_fn_mask_index (IFN_MASK_LOAD);
  tree mask = gimple_call_arg (load, index);
  if (!SCALAR_INT_MODE_P (TYPE_MODE (TREE_TYPE (mask))))
    return;
  tree hidden = make_ssa_name (TREE_TYPE (mask));
  gasm *copy
      = gimple_build_asm_vec ("", sole_operand ("0", mask),
                              sole_operand ("=k", hidden), nullptr, nullptr);
  SSA_NAME_DEF_STMT (hidden) = copy;
  gsi_insert_before (gsi, copy, GSI_SAME_STMT);
  gimple_call_set_arg (load, index, hidden);
  update_stmt (load);
}

void
hide_load_masks ()
{
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    for (gimple_stmt_iterator gsi = gsi_start_bb (block); !gsi_end_p (gsi);
         gsi_next (&gsi))
      if (gimple_call_internal_p (gsi_stmt (gsi), IFN_MASK_LOAD))
        hide_mask (&gsi);
}

}

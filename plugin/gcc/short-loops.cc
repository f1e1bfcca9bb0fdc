/* Which inner loops are lifted unrolled.  */

#include "gcc/short-loops.h"

#include "gimple-walk.h"
#include "tree-ssa-loop.h"
#include "tree-ssa-loop-niter.h"

namespace polyopt
{

/* The most trips of a loop, copies of a statement, and stores in all.  */
struct unrolling_limits
{
  int trips, copies, stores;
};

/* A device has a statement for each store.  A loop of six trips or more may
   fill vectors itself, so it stays unless it walks over small arrays.  */
static const unrolling_limits for_device = { 5, 27, 9 },
                              usual = { 5, 128, 320 },
                              among_small_arrays = { 27, 128, 320 };

int
constant_trips (const flow &flow, class loop *loop)
{
  std::vector<edge> exits = flow.ways_on (loop->header, loop_outer (loop));
  tree_niter_desc niter;
  if (exits.size () != 1 || exits[0]->src->loop_father != loop
      || !number_of_iterations_exit (loop, exits[0], &niter, false)
      || !integer_zerop (niter.may_be_zero)
      || TREE_CODE (niter.niter) != INTEGER_CST
      || compare_tree_int (niter.niter, among_small_arrays.trips) > 0)
    return -1;
  return int (tree_to_shwi (niter.niter));
}

/* Add to *STORES those that LOOP has when fully unrolled, within COPIES of the
   loops around it.  Return false if it should not be unrolled.  */
static bool
fits_unrolled (const flow &flow, class loop *loop, int copies, int *stores,
               const unrolling_limits &limits)
{
  int trips = constant_trips (flow, loop);
  copies *= MAX (trips, 1);
  if (trips < 0 || trips > limits.trips || copies > limits.copies)
    return false;
  for (basic_block node : flow.nodes (loop))
    if (class loop *inner = loop_of (node, loop))
      {
        if (!fits_unrolled (flow, inner, copies, stores, limits))
          return false;
      }
    else
      for (gimple_stmt_iterator gsi = gsi_start_bb (node); !gsi_end_p (gsi);
           gsi_next (&gsi))
        if (gimple_vdef (gsi_stmt (gsi)) && !gimple_clobber_p (gsi_stmt (gsi)))
          *stores += copies;
  return *stores <= limits.stores;
}

/* Whether OBJECT has room for a few values like ELEMENT.  */
static bool
holds_few (tree object, tree element)
{
  HOST_WIDE_INT all = int_size_in_bytes (TREE_TYPE (object)),
                each = int_size_in_bytes (TREE_TYPE (element));
  return all > each && all <= each * among_small_arrays.trips;
}

/* Return the local object from whose address POINTER is computed, as it is in
   an inlined callee, or null.  */
static tree
local_object_at (tree pointer)
{
  while (TREE_CODE (pointer) == SSA_NAME)
    {
      gimple *def = SSA_NAME_DEF_STMT (pointer);
      basic_block bb = gimple_bb (def);
      if (is_a<gphi *> (def) && bb == bb->loop_father->header)
        pointer = PHI_ARG_DEF_FROM_EDGE (
            def, loop_preheader_edge (bb->loop_father));
      else if (is_gimple_assign (def) && !gimple_vuse (def))
        pointer = gimple_assign_rhs1 (def);
      else
        return NULL_TREE;
    }
  tree base = TREE_CODE (pointer) == ADDR_EXPR
                  ? get_base_address (TREE_OPERAND (pointer, 0))
                  : NULL_TREE;
  return base && auto_var_p (base) ? base : NULL_TREE;
}

/* Whether REF has a variable subscript into an array of a few elements.  */
static bool
indexes_small_array (gimple *, tree, tree ref, void *)
{
  tree part = ref;
  for (; handled_component_p (part); part = TREE_OPERAND (part, 0))
    if (TREE_CODE (part) == ARRAY_REF
        && !CONSTANT_CLASS_P (TREE_OPERAND (part, 1))
        && holds_few (TREE_OPERAND (part, 0), part))
      return true;
  tree object = TREE_CODE (part) == MEM_REF
                        && TREE_CODE (TREE_OPERAND (part, 0)) == SSA_NAME
                    ? local_object_at (TREE_OPERAND (part, 0))
                    : NULL_TREE;
  return object && holds_few (object, part);
}

static bool
has_small_arrays (class loop *loop)
{
  bool has = false;
  basic_block *body = get_loop_body (loop);
  for (unsigned i = 0; i < loop->num_nodes && !has; i++)
    for (gimple_stmt_iterator gsi = gsi_start_nondebug_bb (body[i]);
         !gsi_end_p (gsi); gsi_next_nondebug (&gsi))
      has |= walk_stmt_load_store_ops (
          gsi_stmt (gsi), nullptr, indexes_small_array, indexes_small_array);
  free (body);
  return has;
}

bool
should_unroll (const flow &flow, class loop *loop, class loop *around,
               const struct target &target)
{
  int stores = 0;
  return constant_trips (flow, loop) >= 0
         && fits_unrolled (flow, loop, 1, &stores,
                           target.device               ? for_device
                           : has_small_arrays (around) ? among_small_arrays
                                                       : usual);
}

}

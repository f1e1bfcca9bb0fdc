/* Telling the branches that a kernel need not follow.  */

#include "gcc/branches.h"

namespace polyopt
{

static const int max_blocks_to_leave = 6;

/* How many definitions to look through, to see that a test is invariant.  */
static const int max_definitions = 24;

bool
ends_in_choice (basic_block bb)
{
  gimple *last = gsi_stmt (gsi_last_nondebug_bb (bb));
  return last && (is_a<gcond *> (last) || is_a<gswitch *> (last));
}

gcall *
final_call (edge e)
{
  basic_block bb = e->dest;
  for (int i = 0; i < max_blocks_to_leave; i++)
    {
      gcall *call
          = safe_dyn_cast<gcall *> (gsi_stmt (gsi_last_nondebug_bb (bb)));
      if (call && gimple_call_noreturn_p (call))
        return call;
      if (EDGE_COUNT (bb->succs) == 0
          || (call == nullptr && !single_succ_p (bb)))
        return nullptr;
      bb = EDGE_SUCC (bb, (EDGE_SUCC (bb, 0)->flags & EDGE_EH)
                              && !single_succ_p (bb))
               ->dest;
    }
  return nullptr;
}

static bool
stores_to_null (gimple *stmt)
{
  if (!is_gimple_assign (stmt) || gimple_clobber_p (stmt))
    return false;
  tree base = get_base_address (gimple_assign_lhs (stmt));
  return base && TREE_CODE (base) == MEM_REF
         && integer_zerop (TREE_OPERAND (base, 0));
}

bool
crashes (edge e)
{
  class loop *loop = e->src->loop_father;
  if (!single_pred_p (e->dest)
      || (loop_outer (loop) && single_exit (loop) == e))
    return false;
  for (gimple_stmt_iterator gsi = gsi_start_bb (e->dest); !gsi_end_p (gsi);
       gsi_next (&gsi))
    if (stores_to_null (gsi_stmt (gsi)))
      return true;
  return false;
}

bool
is_unreachable (edge e)
{
  gimple *first = gsi_stmt (gsi_start_nondebug_after_labels_bb (e->dest));
  return first && gimple_call_builtin_p (first, BUILT_IN_UNREACHABLE);
}

/* Whether the operands of STMT are the same throughout NEST, if the memory
   that they come from is.  Count the definitions that this takes off *BUDGET.
 */
static bool
looks_invariant (gimple *stmt, class loop *nest, int *budget)
{
  ssa_op_iter iterator;
  tree name;
  FOR_EACH_SSA_TREE_OPERAND (name, stmt, iterator, SSA_OP_USE)
    {
      gimple *def = SSA_NAME_DEF_STMT (name);
      if (gimple_bb (def) && flow_bb_inside_loop_p (nest, gimple_bb (def))
          && (!is_gimple_assign (def) || gimple_has_volatile_ops (def)
              || --*budget < 0 || !looks_invariant (def, nest, budget)))
        return false;
    }
  return true;
}

bool
abandons_nest (edge e)
{
  class loop *inner = e->src->loop_father,
             *around = find_common_loop (inner, e->dest->loop_father);
  if (inner == around)
    return false;
  class loop *nest = superloop_at_depth (inner, loop_depth (around) + 1);
  int budget = max_definitions;
  return nest->inner && (nest != inner || !loop_outer (around))
         && !single_exit (inner)
         && looks_invariant (gsi_stmt (gsi_last_nondebug_bb (e->src)), nest,
                             &budget);
}

edge
invariant_branch_to (basic_block bb, class loop *nest)
{
  for (; bb != nest->header && flow_bb_inside_loop_p (nest, bb);
       bb = get_immediate_dominator (CDI_DOMINATORS, bb))
    {
      basic_block from = single_pred_p (bb) ? single_pred (bb) : nullptr;
      int budget = max_definitions;
      if (from && ends_in_choice (from) && from->loop_father == bb->loop_father
          && !dominated_by_p (CDI_DOMINATORS, bb->loop_father->latch, bb)
          && looks_invariant (gsi_stmt (gsi_last_nondebug_bb (from)), nest,
                              &budget))
        return single_pred_edge (bb);
    }
  return nullptr;
}

/* Whether STMT compares reals, or combines truth values of which one does.  */
static bool
tests_reals (gimple *stmt, int *budget)
{
  ssa_op_iter iterator;
  tree name;
  FOR_EACH_SSA_TREE_OPERAND (name, stmt, iterator, SSA_OP_USE)
    if (SCALAR_FLOAT_TYPE_P (TREE_TYPE (name))
        || (TREE_CODE (TREE_TYPE (name)) == BOOLEAN_TYPE && --*budget >= 0
            && is_gimple_assign (SSA_NAME_DEF_STMT (name))
            && tests_reals (SSA_NAME_DEF_STMT (name), budget)))
      return true;
  return false;
}

/* Whether a loop within LEVEL runs only if E is taken.  */
static bool
leads_to_loop (edge e, class loop *level)
{
  for (class loop *loop = level->inner; loop; loop = loop->next)
    if (single_pred_p (e->dest)
        && dominated_by_p (CDI_DOMINATORS, loop->header, e->dest))
      return true;
  return false;
}

edge
invariant_branch_around (basic_block bb, class loop *nest)
{
  for (edge in; (in = invariant_branch_to (bb, nest)); bb = in->src)
    {
      gimple *test = gsi_stmt (gsi_last_nondebug_bb (in->src));
      class loop *level = in->src->loop_father;
      edge other = EDGE_SUCC (in->src, EDGE_SUCC (in->src, 0) == in);
      int budget = max_definitions;
      if (is_a<gcond *> (test) && tests_reals (test, &budget)
          && leads_to_loop (in, level) && !leads_to_loop (other, level)
          && other->dest->loop_father == level)
        return other;
    }
  return nullptr;
}

}

/* Finding the arrays that only one span reads.  */

#include "gcc/temporaries.h"

#include "gcc/lift.h"
#include "gcc/lower.h"

#include "calls.h"

namespace polyopt
{

static bool
allocates (gimple *stmt)
{
  gcall *call = dyn_cast<gcall *> (stmt);
  tree decl = call ? gimple_call_fndecl (call) : NULL_TREE;
  return decl
         && (gimple_call_builtin_p (call, BUILT_IN_MALLOC)
             || gimple_call_builtin_p (call, BUILT_IN_CALLOC)
             || gimple_call_builtin_p (call, BUILT_IN_ALIGNED_ALLOC)
             || gimple_alloca_call_p (call)
             || (DECL_IS_REPLACEABLE_OPERATOR (decl)
                 && DECL_IS_OPERATOR_NEW_P (decl)));
}

/* Whether CALL releases or clears the memory of its first argument.  */
static bool
discards (gcall *call)
{
  tree decl = gimple_call_fndecl (call);
  return gimple_call_builtin_p (call, BUILT_IN_FREE)
         || (gimple_call_builtin_p (call, BUILT_IN_MEMSET)
             && !gimple_call_lhs (call))
         || (decl && DECL_IS_REPLACEABLE_OPERATOR (decl)
             && DECL_IS_OPERATOR_DELETE_P (decl));
}

/* Whether CALL stands in for loops that are still there to be looked at.  */
static bool
calls_kernel (gcall *call)
{
  tree decl = gimple_call_fndecl (call);
  return decl && is_kernel (decl);
}

/* Return the pointer that STMT derives from its operands, or null.  */
static tree
derived_pointer (gimple *stmt)
{
  tree result = gimple_get_lhs (stmt);
  if (gphi *phi = dyn_cast<gphi *> (stmt))
    result = gimple_phi_result (phi);
  else if (!is_gimple_assign (stmt) || gimple_vuse (stmt))
    return NULL_TREE;
  return POINTER_TYPE_P (TREE_TYPE (result)) ? result : NULL_TREE;
}

/* Whether STMT, a use of POINTER, keeps it to itself, and reads what it points
   to only within SPAN.  */
static bool
is_harmless (gimple *stmt, tree pointer, const span &span)
{
  if (gimple_code (stmt) == GIMPLE_COND)
    return true;
  if (gcall *call = dyn_cast<gcall *> (stmt))
    return discards (call) || calls_kernel (call)
           || (span.contains (gimple_bb (call)) && !gimple_call_lhs (call)
               && gimple_call_builtin_p (call, BUILT_IN_NORMAL));
  if (!is_gimple_assign (stmt))
    return false;
  tree_code code = gimple_assign_rhs_code (stmt);
  if (TREE_CODE_CLASS (code) == tcc_comparison)
    return true;
  tree from = gimple_assign_rhs1 (stmt);
  if (!gimple_vuse (stmt) || from == pointer || code == ADDR_EXPR)
    return false;
  return span.contains (gimple_bb (stmt)) || !gimple_assign_load_p (stmt);
}

/* Whether a cycle that is not a loop, and so has no header, runs NEST again.
 */
static bool
is_in_irreducible_cycle (class loop *nest)
{
  for (; loop_outer (nest); nest = loop_outer (nest))
    {
      edge entry = loop_preheader_edge (nest);
      if ((entry->src->flags & BB_IRREDUCIBLE_LOOP)
          || (entry->flags & EDGE_IRREDUCIBLE_LOOP))
        return true;
    }
  return false;
}

/* Whether SPAN cannot run again unless BB, which dominates it, does.  */
static bool
runs_once_after (const span &span, basic_block bb)
{
  return bb->loop_father == loop_outer (span.first)
         && !is_in_irreducible_cycle (span.first);
}

/* Whether STMT is a phi that may hand a pointer from one run of BB to
   another.  */
static bool
carries_to_next_run (gimple *stmt, basic_block bb)
{
  class loop *loop = gimple_bb (stmt)->loop_father;
  return gimple_code (stmt) == GIMPLE_PHI && loop->header == gimple_bb (stmt)
         && flow_bb_inside_loop_p (loop, bb);
}

/* Whether the current function shows POINTER to no one, reads through it only
   within SPAN, and has no use of it or of a pointer derived from it that
   IS_BARRED.  */
template <typename predicate>
static bool
is_private (tree pointer, const span &span, predicate is_barred)
{
  std::vector<tree> aliases = { pointer };
  for (size_t i = 0; i < aliases.size (); i++)
    {
      imm_use_iterator iterator;
      use_operand_p use;
      FOR_EACH_IMM_USE_FAST (use, iterator, aliases[i])
        {
          if (is_gimple_debug (USE_STMT (use)))
            continue;
          tree derived = derived_pointer (USE_STMT (use));
          if (is_barred (use)
              || (!derived && !is_harmless (USE_STMT (use), aliases[i], span)))
            return false;
          if (derived
              && !std::count (aliases.begin (), aliases.end (), derived))
            aliases.push_back (derived);
        }
    }
  return true;
}

bool
is_confined_to_iteration (tree pointer, const span &span)
{
  basic_block bb = gimple_bb (SSA_NAME_DEF_STMT (pointer));
  return is_private (pointer, span, [&] (use_operand_p use) {
    return carries_to_next_run (USE_STMT (use), bb)
           || is_used_after (span, use);
  });
}

bool
is_temporary (tree pointer, const span &span)
{
  return TREE_CODE (pointer) == SSA_NAME
         && allocates (SSA_NAME_DEF_STMT (pointer))
         && runs_once_after (span, gimple_bb (SSA_NAME_DEF_STMT (pointer)))
         && is_private (pointer, span, [&] (use_operand_p use) {
              return carries_to_next_run (
                  USE_STMT (use), loop_preheader_edge (span.first)->src);
            });
}

}

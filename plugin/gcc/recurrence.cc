/* Guessing from its calls that a loop is a recurrence.  A mistake costs only
   speed or size.  */

#include "gcc/recurrence.h"

#include "gcc/work.h"

namespace polyopt
{

static const int max_definitions = 16;

/* Return the object or the pointer from which T, a pointer or a reference, is
   derived.  */
static tree
root_of (tree t)
{
  for (int i = 0; i < max_definitions; i++)
    {
      gimple *def
          = TREE_CODE (t) == SSA_NAME ? SSA_NAME_DEF_STMT (t) : nullptr;
      if (TREE_CODE (t) == ADDR_EXPR || TREE_CODE (t) == MEM_REF
          || handled_component_p (t))
        t = TREE_OPERAND (t, 0);
      else if (def && is_gimple_assign (def) && !gimple_vuse (def))
        t = gimple_assign_rhs1 (def);
      else if (def && is_a<gphi *> (def))
        t = gimple_phi_arg_def (def, 0);
    }
  return t;
}

/* Whether BODY stores through its parameter of that NUMBER.  */
static bool
stores_through (function *body, unsigned number)
{
  tree parameter = DECL_ARGUMENTS (body->decl);
  for (; parameter && number > 0; number--)
    parameter = DECL_CHAIN (parameter);
  basic_block bb;
  FOR_EACH_BB_FN (bb, body)
    for (gimple_stmt_iterator gsi = gsi_start_bb (bb);
         parameter && !gsi_end_p (gsi); gsi_next (&gsi))
      if (gimple_store_p (gsi_stmt (gsi)))
        {
          tree root = root_of (gimple_get_lhs (gsi_stmt (gsi)));
          if (TREE_CODE (root) == SSA_NAME && SSA_NAME_VAR (root) == parameter)
            return true;
        }
  return false;
}

bool
suggest_recurrence (const std::vector<cgraph_edge *> &calls)
{
  std::map<tree, std::set<tree>> parts;
  std::set<tree> written;
  for (cgraph_edge *e : calls)
    for (unsigned i = 0; i < gimple_call_num_args (e->call_stmt); i++)
      {
        tree arg = gimple_call_arg (e->call_stmt, i);
        if (TREE_CODE (arg) != SSA_NAME || !POINTER_TYPE_P (TREE_TYPE (arg)))
          continue;
        parts[root_of (arg)].insert (arg);
        function *body = body_of (e->callee->ultimate_alias_target ());
        if (body && stores_through (body, i))
          written.insert (root_of (arg));
      }
  return std::any_of (written.begin (), written.end (),
                      [&] (tree root) { return parts[root].size () > 1; });
}

}

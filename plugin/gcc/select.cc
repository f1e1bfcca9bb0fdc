/* Choices that must not become branches.

   The gimplifier makes control flow of a COND_EXPR, and later passes may not
   undo that.  So a choice goes through it as a call of a stand-in.  */

#include "gcc/lower.h"

#include "gimple-walk.h"

namespace polyopt
{

static const char stand_in_name[] = "polyopt select";

tree
build_select (tree type, tree test, tree if_true, tree if_false)
{
  tree decl = build_fn_decl (stand_in_name,
                             build_function_type_list (type, boolean_type_node,
                                                       type, type, NULL_TREE));
  TREE_READONLY (decl) = 1;
  return build_call_expr (decl, 3, test, if_true, if_false);
}

static tree
replace_stand_in (gimple_stmt_iterator *gsi, bool *handled, walk_stmt_info *)
{
  gcall *call = dyn_cast<gcall *> (gsi_stmt (*gsi));
  tree decl = call ? gimple_call_fndecl (call) : NULL_TREE;
  if (decl && id_equal (DECL_NAME (decl), stand_in_name))
    {
      gassign *choice = gimple_build_assign (
          gimple_call_lhs (call), COND_EXPR, gimple_call_arg (call, 0),
          gimple_call_arg (call, 1), gimple_call_arg (call, 2));
      gimple_set_location (choice, gimple_location (call));
      gsi_set_stmt (gsi, choice);
      *handled = true;
    }
  return NULL_TREE;
}

void
gimplify_kernel (tree function)
{
  gimplify_function_tree (function);
  push_cfun (DECL_STRUCT_FUNCTION (function));
  gimple_seq body = gimple_body (function);
  walk_stmt_info info = {};
  walk_gimple_seq_mod (&body, replace_stand_in, nullptr, &info);
  gimple_set_body (function, body);
  pop_cfun ();
}

}

/* Operations that go through the gimplifier as calls of stand-ins.

   It makes control flow of a COND_EXPR, and later passes may not undo that.
   It does not know a DOT_PROD_EXPR.  */

#include "gcc/lower.h"

#include "gimple-walk.h"

namespace polyopt
{

static const char select_name[] = "polyopt select", dot_name[] = "polyopt dot";

static tree
call_stand_in (const char *name, tree signature, tree a, tree b, tree c)
{
  tree decl = build_fn_decl (name, signature);
  TREE_READONLY (decl) = 1;
  return build_call_expr (decl, 3, a, b, c);
}

tree
build_select (tree type, tree test, tree if_true, tree if_false)
{
  return call_stand_in (select_name,
                        build_function_type_list (type, boolean_type_node,
                                                  type, type, NULL_TREE),
                        test, if_true, if_false);
}

tree
build_dot (tree type, tree a, tree b)
{
  return call_stand_in (dot_name,
                        build_function_type_list (type, TREE_TYPE (a),
                                                  TREE_TYPE (b), type,
                                                  NULL_TREE),
                        a, b, build_zero_cst (type));
}

static tree
replace_stand_in (gimple_stmt_iterator *gsi, bool *handled, walk_stmt_info *)
{
  gcall *call = dyn_cast<gcall *> (gsi_stmt (*gsi));
  tree decl = call ? gimple_call_fndecl (call) : NULL_TREE;
  bool selects = decl && id_equal (DECL_NAME (decl), select_name);
  if (selects || (decl && id_equal (DECL_NAME (decl), dot_name)))
    {
      gassign *operation = gimple_build_assign (
          gimple_call_lhs (call), selects ? COND_EXPR : DOT_PROD_EXPR,
          gimple_call_arg (call, 0), gimple_call_arg (call, 1),
          gimple_call_arg (call, 2));
      gimple_set_location (operation, gimple_location (call));
      gsi_set_stmt (gsi, operation);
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

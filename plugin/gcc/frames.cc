/* Keeping large frames out of recursions, which would multiply them.  */

#include "gcc/frames.h"

#include "gcc/names.h"

#include "calls.h"
#include "ipa-utils.h"

namespace polyopt
{

/* In bytes.  */
static const int max_frame = 4096;

typedef std::set<cgraph_node *> node_set;

/* The DECL_UIDs of the functions of which is_recursive holds.  */
static std::set<unsigned> recursive;

/* Whether DECL, which has no body here, starts no recursion.  Even a library
   may call the program back.  */
static bool
is_leaf (tree decl)
{
  int flags = flags_from_decl_or_type (decl);
  return (flags & ECF_LEAF)
         || ((flags & ECF_NORETURN) && is_in_library (decl));
}

/* Whether code that is not at hand may call NODE, even through others.  Skip
   the functions SEEN.  */
static bool
is_exposed (cgraph_node *node, node_set &seen)
{
  if (!seen.insert (node).second)
    return false;
  bool is_main
      = DECL_NAME (node->decl) && MAIN_NAME_P (DECL_NAME (node->decl));
  if (!node->inlined_to && !is_main
      && (TREE_PUBLIC (node->decl) || node->address_taken
          || node->has_aliases_p () || node->used_from_other_partition))
    return true;
  for (cgraph_edge *e = node->callers; e; e = e->next_caller)
    if (is_exposed (e->caller, seen))
      return true;
  return false;
}

/* Whether a call that FROM makes may lead to TO.  One of unknown code does if
   TO IS_EXPOSED.  Skip the functions SEEN.  */
static bool
may_reach (cgraph_node *from, cgraph_node *to, bool is_exposed, node_set &seen)
{
  if (!seen.insert (from).second)
    return false;
  if (from->indirect_calls && is_exposed)
    return true;
  for (cgraph_edge *e = from->callees; e; e = e->next_callee)
    {
      availability available;
      cgraph_node *callee
          = e->callee->ultimate_alias_target (&available, from);
      bool is_unknown = e->inline_failed && available <= AVAIL_INTERPOSABLE
                        && !is_leaf (callee->decl);
      if (callee == to || (is_unknown && is_exposed)
          || may_reach (callee, to, is_exposed, seen))
        return true;
    }
  return false;
}

bool
has_room_for (cgraph_node *node, int64_t bytes)
{
  node_set seen;
  return bytes <= max_frame && !may_reach (node, node, false, seen);
}

bool
may_recurse (cgraph_node *node)
{
  node_set callers, callees;
  return may_reach (node, node, is_exposed (node, callers), callees);
}

static bool
calls_itself (cgraph_node *node)
{
  for (cgraph_edge *e = node->callees; e; e = e->next_callee)
    if (e->recursive_p ())
      return true;
  return false;
}

/* Whether NODE is const or pure, and may call itself within the unit.  */
static bool
is_pure_recursion (cgraph_node *node)
{
  int flags = flags_from_decl_or_type (node->decl);
  node_set seen;
  return (flags & (ECF_CONST | ECF_PURE))
         && !(flags & ECF_LOOPING_CONST_OR_PURE)
         && (may_reach (node, node, false, seen)
             || std::any_of (seen.begin (), seen.end (), [] (cgraph_node *n) {
                  return n->indirect_calls;
                }));
}

void
note_recursive_functions (void *, void *)
{
  std::vector<cgraph_node *> order (symtab->cgraph_count);
  order.resize (ipa_reduced_postorder (order.data (), true, nullptr));
  for (cgraph_node *first : order)
    {
      vec<cgraph_node *> cycle = ipa_get_nodes_in_cycle (first);
      for (cgraph_node *node : cycle)
        if (!node->inlined_to
            && (cycle.length () > 1 || calls_itself (node)
                || is_pure_recursion (node)))
          recursive.insert (DECL_UID (node->decl));
      cycle.release ();
    }
  ipa_free_postorder_info ();
}

bool
is_recursive (tree decl)
{
  cgraph_node *node = cgraph_node::get (decl);
  return node
         && recursive.count (DECL_UID (node->ultimate_alias_target ()->decl));
}

/* Whether the input T may point into the frame of the current function.  */
static bool
may_point_to_local (tree t)
{
  if (TREE_CODE (t) == ADDR_EXPR)
    return auto_var_p (get_base_address (TREE_OPERAND (t, 0)));
  if (TREE_CODE (t) != SSA_NAME || SSA_NAME_IS_DEFAULT_DEF (t))
    return false;
  if (cfun->calls_alloca)
    return true;
  unsigned i;
  tree var;
  FOR_EACH_LOCAL_DECL (cfun, i, var)
  if (auto_var_p (var) && TREE_ADDRESSABLE (var))
    return true;
  for (var = DECL_ARGUMENTS (current_function_decl); var;
       var = DECL_CHAIN (var))
    if (TREE_ADDRESSABLE (var))
      return true;
  return false;
}

/* Which calls those will be is known only after GCC has simplified more.  */
bool
may_spoil_sibling_calls (const bindings &bindings, const options *options)
{
  bool needs_them
      = flag_optimize_sibling_calls && is_recursive (current_function_decl);
#if BUILDING_GCC_MAJOR >= 15
  needs_them |= cfun->has_musttail;
#endif
  return needs_them
         && (options->verify || !bindings.buffers.empty ()
             || std::any_of (bindings.inputs.begin (), bindings.inputs.end (),
                             may_point_to_local));
}

}

/* Keeping large frames out of recursions, which would multiply them.  */

#include "gcc/frames.h"

#include "gcc/names.h"

#include "calls.h"

namespace polyopt
{

static const int max_frame = 4096;

typedef std::set<cgraph_node *> node_set;

/* The DECL_UIDs of the const and pure functions that call themselves.  */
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
  node_set callers, callees;
  return bytes <= max_frame
         && !may_reach (node, node, is_exposed (node, callers), callees);
}

void
note_recursive_functions (void *, void *)
{
  cgraph_node *node;
  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    {
      node_set seen;
      int flags = flags_from_decl_or_type (node->decl);
      if ((flags & (ECF_CONST | ECF_PURE))
          && !(flags & ECF_LOOPING_CONST_OR_PURE)
          && may_reach (node, node, false, seen))
        recursive.insert (DECL_UID (node->decl));
    }
}

bool
is_recursive (tree decl)
{
  cgraph_node *node = cgraph_node::get (decl);
  return node
         && recursive.count (DECL_UID (node->ultimate_alias_target ()->decl));
}

}

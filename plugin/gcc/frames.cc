/* How much inlining may add to a function's frame.  */

#include "gcc/frames.h"

#include "gcc/names.h"

#include "calls.h"

namespace polyopt
{

static const int max_frame = 4096;

typedef std::set<cgraph_node *> node_set;

/* Whether DECL, which has no body here, never calls the program.  libgfortran
   does for the input and output of derived types.  */
static bool
is_leaf (tree decl)
{
  if (flags_from_decl_or_type (decl) & ECF_LEAF)
    return true;
  if (!is_in_library (decl)
      || id_equal (DECL_NAME (decl), "_gfortran_transfer_derived"))
    return false;
  for (tree t = TYPE_ARG_TYPES (TREE_TYPE (decl)); t; t = TREE_CHAIN (t))
    if (FUNCTION_POINTER_TYPE_P (TREE_VALUE (t)))
      return false;

  /* The C++ library has virtual calls.  */
  return TREE_CODE (TREE_TYPE (decl)) != METHOD_TYPE;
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

}

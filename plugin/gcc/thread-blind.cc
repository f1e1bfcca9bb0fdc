/* Reading the bodies of const and pure functions.  Their attributes do not
   tell: pthread_self is const.  */

#include "gcc/thread-blind.h"

#include "gcc/work.h"

#include "calls.h"
#include "gimple-walk.h"

namespace polyopt
{

/* A worker's stack may be smaller than the caller's.  */
static const int max_call_depth = 8;
static const unsigned max_frame = 4096;

/* The DECL_UIDs of the functions.  */
static std::set<unsigned> blind;

bool
is_mathematics (tree decl)
{
  tree parameters = TYPE_ARG_TYPES (TREE_TYPE (decl));
  for (tree t = parameters; t; t = TREE_CHAIN (t))
    if (POINTER_TYPE_P (TREE_VALUE (t)))
      return false;
  return fndecl_built_in_p (decl, BUILT_IN_NORMAL) && parameters
         && !VOID_TYPE_P (TREE_VALUE (parameters))
         && (TREE_READONLY (decl) || FLOAT_TYPE_P (TREE_VALUE (parameters)));
}

static tree
find_thread_state (tree *t, int *, void *)
{
  bool is_state
      = (VAR_P (*t) && (DECL_THREAD_LOCAL_P (*t) || DECL_HARD_REGISTER (*t)))
        || (TREE_TYPE (*t)
            && !ADDR_SPACE_GENERIC_P (TYPE_ADDR_SPACE (TREE_TYPE (*t))));
  return is_state ? *t : NULL_TREE;
}

static bool
has_small_frame (function *body)
{
  unsigned i;
  unsigned HOST_WIDE_INT bytes = 0;
  tree var;
  FOR_EACH_LOCAL_DECL (body, i, var)
  if (VAR_P (var) && !is_global_var (var) && DECL_SIZE_UNIT (var)
      && (!tree_fits_uhwi_p (DECL_SIZE_UNIT (var))
          || (bytes += tree_to_uhwi (DECL_SIZE_UNIT (var))) > max_frame))
    return false;
  return !body->calls_alloca;
}

/* Whether STMT may store outside its own frame.  A const function can keep a
   cache, and gfortran makes large local arrays static.  */
static bool
stores_elsewhere (gimple *stmt)
{
  tree base = gimple_store_p (stmt) && !gimple_clobber_p (stmt)
                  ? get_base_address (gimple_get_lhs (stmt))
                  : NULL_TREE;
  return base && (!DECL_P (base) || is_global_var (base));
}

static bool
has_thread_state (basic_block bb)
{
  for (gphi_iterator gsi = gsi_start_phis (bb); !gsi_end_p (gsi);
       gsi_next (&gsi))
    for (unsigned i = 0; i < gimple_phi_num_args (gsi.phi ()); i++)
      if (walk_tree (gimple_phi_arg_def_ptr (gsi.phi (), i), find_thread_state,
                     nullptr, nullptr))
        return true;
  for (gimple_stmt_iterator gsi = gsi_start_nondebug_bb (bb); !gsi_end_p (gsi);
       gsi_next_nondebug (&gsi))
    if (gimple_code (gsi_stmt (gsi)) == GIMPLE_ASM
        || stores_elsewhere (gsi_stmt (gsi))
        || walk_gimple_op (gsi_stmt (gsi), find_thread_state, nullptr))
      return true;
  return false;
}

/* Whether NODE is blind, with at most so many LEVELS of calls below it.  KNOWN
   has the answers so far.  */
static bool
examine (cgraph_node *node, int levels, std::map<cgraph_node *, bool> &known)
{
  if (is_mathematics (node->decl))
    return true;
  if (levels == 0 || node->get_availability () <= AVAIL_INTERPOSABLE)
    return false;
  node = node->ultimate_alias_target ();
  auto answer = known.insert ({ node, false });
  if (!answer.second)
    return answer.first->second;

  function *body = node->has_gimple_body_p () && !node->in_other_partition
                           && !node->indirect_calls
                       ? body_of (node)
                       : nullptr;
  if (!body || !has_small_frame (body))
    return false;
  basic_block bb;
  FOR_EACH_BB_FN (bb, body)
    if (has_thread_state (bb))
      return false;
  for (cgraph_edge *e = node->callees; e; e = e->next_callee)
    if (!examine (e->callee, levels - 1, known))
      return false;
  return answer.first->second = true;
}

void
find_thread_blind_functions ()
{
  static bool is_done;
  std::map<cgraph_node *, bool> known;
  cgraph_node *node;
  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    if (!is_done && !node->inlined_to
        && (flags_from_decl_or_type (node->decl) & (ECF_CONST | ECF_PURE))
        && examine (node, max_call_depth, known))
      blind.insert (DECL_UID (node->decl));
  is_done = true;
}

bool
is_thread_blind (tree decl)
{
  return is_mathematics (decl) || blind.count (DECL_UID (decl));
}

}

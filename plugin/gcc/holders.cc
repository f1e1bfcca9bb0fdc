/* Keeping the bits of a function into which the plugin has inlined.  */

#include "gcc/holders.h"

#include "gcc/flags.h"
#include "gcc/machine.h"
#include "gcc/names.h"
#include "gcc/vector-math.h"
#include "gcc/vectoriser-bugs.h"

#include "calls.h"
#include "internal-fn.h"

namespace polyopt
{

static const char holder_attribute[] = "polyopt holder";

/* In bytes.  The second is GCC's own large-stack-frame.  */
static const int max_frame = 4096, max_recursive_frame = 256;

bool
has_call (cgraph_node *node, bool (*test) (cgraph_edge *))
{
  for (cgraph_edge *e = node->callees; e; e = e->next_callee)
    if (e->inline_failed ? test (e) : has_call (e->callee, test))
      return true;
  return false;
}

/* A loop around may be vectorised with this call, once it has no other.  */
static bool
may_round_differently (cgraph_edge *e)
{
  return may_differ_in_vectors (e->callee->decl);
}

/* Only a call keeps GCC from using a value in another rounding mode.  */
bool
may_be_holder (cgraph_node *node)
{
  return !has_excess_precision () && !flag_rounding_math
         && !has_call (node, may_round_differently);
}

/* GCC rounds a complex product or quotient only once if it knows the operands.
 */
bool
keeps_bits_in (tree holder, gimple *stmt)
{
  return opt_for_fn (holder, flag_unsafe_math_optimizations)
         || !is_gimple_assign (stmt)
         || !COMPLEX_FLOAT_TYPE_P (TREE_TYPE (gimple_assign_lhs (stmt)))
         || (gimple_assign_rhs_code (stmt) != MULT_EXPR
             && gimple_assign_rhs_code (stmt) != RDIV_EXPR);
}

namespace
{

enum recursion
{
  RECURSION_NONE,
  RECURSION_POSSIBLE, /* Through code that is not at hand.  */
  RECURSION_SEEN
};

}

/* Whether the external function DECL never calls the program.  */
static bool
is_leaf (tree decl)
{
  int flags = flags_from_decl_or_type (decl);
  return (flags & ECF_LEAF)
         || (is_in_library (decl)
             && ((flags & ECF_NORETURN) || is_fortran ()));
}

/* Return whether FROM leads to TO, by its calls or by the functions that it
   hands to others.  Skip those SEEN.  */
static recursion
find_recursion (cgraph_node *from, cgraph_node *to,
                std::set<cgraph_node *> &seen)
{
  if (!seen.insert (from).second)
    return RECURSION_NONE;
  if (!from->has_gimple_body_p ())
    return is_leaf (from->decl) ? RECURSION_NONE : RECURSION_POSSIBLE;

  std::vector<cgraph_node *> next;
  for (cgraph_edge *e = from->callees; e; e = e->next_callee)
    next.push_back (e->callee);
  ipa_ref *ref;
  for (unsigned i = 0; from->iterate_reference (i, ref); i++)
    if (cgraph_node *function = dyn_cast<cgraph_node *> (ref->referred))
      next.push_back (function);

  recursion found = from->indirect_calls ? RECURSION_POSSIBLE : RECURSION_NONE;
  for (cgraph_node *node : next)
    {
      node = node->ultimate_alias_target ();
      found = std::max (found, node == to ? RECURSION_SEEN
                                          : find_recursion (node, to, seen));
    }
  return found;
}

/* BYTES leaves out the spills, so a recursion has room for nothing.  */
bool
has_room_for (cgraph_node *node, int64_t bytes)
{
  std::set<cgraph_node *> seen;
  recursion found = find_recursion (node, node, seen);
  return found != RECURSION_SEEN
         && bytes
                <= (found == RECURSION_NONE ? max_frame : max_recursive_frame);
}

bool
is_holder (tree decl)
{
  return lookup_attribute (holder_attribute, DECL_ATTRIBUTES (decl));
}

void
mark_holder (cgraph_node *node)
{
  if (!is_holder (node->decl))
    DECL_ATTRIBUTES (node->decl)
        = tree_cons (get_identifier (holder_attribute), NULL_TREE,
                     DECL_ATTRIBUTES (node->decl));
}

void
mark_holder_and_callers (cgraph_node *node)
{
  if (is_holder (node->decl))
    return;
  mark_holder (node);
  if (!DECL_UNINLINABLE (node->decl))
    for (cgraph_edge *e : node->collect_callers ())
      mark_holder_and_callers (e->caller);
}

void
pass_on_marks ()
{
  cgraph_node *node;
  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    if (node->inlined_to && is_holder (node->decl))
      mark_holder (node->inlined_to);
}

/* Whether the vectoriser of GCC 12 may fuse STMT against its orders.  */
static bool
must_stay_apart (gassign *stmt)
{
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  return gimple_assign_rhs_code (stmt) == MULT_EXPR && !stmt_ends_bb_p (stmt)
         && SCALAR_FLOAT_TYPE_P (type)
         && flag_fp_contract_mode != FP_CONTRACT_FAST && !flag_associative_math
         && direct_internal_fn_supported_p (IFN_FMA, type, OPTIMIZE_FOR_SPEED);
}

/* Put the result of the assignment at GSI in parentheses.  */
static void
parenthesise (gimple_stmt_iterator *gsi)
{
  gimple *stmt = gsi_stmt (*gsi);
  tree result = gimple_assign_lhs (stmt),
       bare = make_ssa_name (TREE_TYPE (result));
  gimple_assign_set_lhs (stmt, bare);
  update_stmt (stmt);
  gsi_insert_after (gsi, gimple_build_assign (result, PAREN_EXPR, bare),
                    GSI_NEW_STMT);
}

/* Return the bits of the result if STMT converts one real to another, or 0. */
static int
converted_bits (gassign *stmt)
{
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  return CONVERT_EXPR_CODE_P (gimple_assign_rhs_code (stmt))
                 && SCALAR_FLOAT_TYPE_P (type)
             ? TYPE_PRECISION (type)
             : 0;
}

void
protect_holder ()
{
  bool narrows = false, widens = false;
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
         gsi_next (&gsi))
      if (gassign *stmt = dyn_cast<gassign *> (gsi_stmt (gsi)))
        {
          narrows |= converted_bits (stmt) == 32;
          widens |= converted_bits (stmt) == 64;
          if (must_stay_apart (stmt))
            parenthesise (&gsi);
        }

  gcc_options options = global_options;
  turn_off_nest_passes (options);
  if (narrows && widens)
    shun_round_trips (options);
  DECL_FUNCTION_SPECIFIC_OPTIMIZATION (current_function_decl)
      = build_optimization_node (&options, &global_options_set);
  set_cfun (cfun, true);
}

}

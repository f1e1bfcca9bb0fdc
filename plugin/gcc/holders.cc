/* Keeping the bits of a function into which the plugin has inlined.  */

#include "gcc/holders.h"

#include "gcc/flags.h"
#include "gcc/machine.h"
#include "gcc/vector-math.h"
#include "gcc/vectoriser-bugs.h"

#include "internal-fn.h"

namespace polyopt
{

static const char holder_attribute[] = "polyopt holder";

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

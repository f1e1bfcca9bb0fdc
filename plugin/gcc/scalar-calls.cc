/* Calls that GCC's vectoriser is sure to leave scalar.

   It vectorises no cycle through a call.  It vectorises an outer loop only if
   each reference of the inner loop stays put, or moves by one element, from
   one outer iteration to the next.  The passes before it may unroll, version,
   unswitch, split and distribute loops, so an obstacle counts only if none of
   those can take it away from the call.  */

#include "gcc/scalar-calls.h"

#include "tree-data-ref.h"
#include "tree-ssa-loop.h"
#include "tree-ssa-loop-ivopts.h"
#include "tree-ssa-loop-niter.h"

namespace polyopt
{

typedef std::set<gimple *> statement_set;

bool
find_trips (class loop *loop, tree *trips)
{
  tree_niter_desc niter;
  edge exit = single_exit (loop);
  if (!exit || !number_of_iterations_exit (loop, exit, &niter, false))
    return false;
  *trips = expand_simple_operations (niter.niter);
  return true;
}

bool
may_be_unrolled (class loop *loop)
{
  tree trips;
  return find_trips (loop, &trips) && TREE_CODE (trips) == INTEGER_CST
         && compare_tree_int (trips, param_max_completely_peel_times) <= 0;
}

/* Return the names that STMT needs, whichever way a branch goes.  A phi in the
   header of THROUGH needs what the last iteration left.  */
static std::vector<tree>
sure_operands (gimple *stmt, class loop *through)
{
  std::vector<tree> operands;
  if (gphi *phi = dyn_cast<gphi *> (stmt))
    {
      if (gimple_bb (phi) == through->header)
        operands = { PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (through)) };
      else if (gimple_phi_num_args (phi) == 1)
        operands = { gimple_phi_arg_def (phi, 0) };
    }
  else if (!is_gimple_assign (stmt)
           || gimple_assign_rhs_code (stmt) != COND_EXPR)
    {
      ssa_op_iter iterator;
      tree name;
      FOR_EACH_SSA_TREE_OPERAND (name, stmt, iterator, SSA_OP_USE)
        operands.push_back (name);
    }
  return operands;
}

/* Return the statements of LOOP that USER is sure to need, by way of the
   iterations of THROUGH.  */
static statement_set
feeders (gimple *user, class loop *loop, class loop *through)
{
  statement_set found;
  std::vector<gimple *> work = { user };
  while (!work.empty ())
    {
      gimple *stmt = work.back ();
      work.pop_back ();
      for (tree name : sure_operands (stmt, through))
        if (!expr_invariant_in_loop_p (loop, name)
            && found.insert (SSA_NAME_DEF_STMT (name)).second)
          work.push_back (SSA_NAME_DEF_STMT (name));
    }
  return found;
}

/* Return what STMT loads or stores, or null.  */
static tree
reference_of (gimple *stmt)
{
  if (!gimple_assign_single_p (stmt) || !gimple_vuse (stmt)
      || gimple_clobber_p (stmt))
    return NULL_TREE;
  return gimple_vdef (stmt) ? gimple_assign_lhs (stmt)
                            : gimple_assign_rhs1 (stmt);
}

/* Set *RESULT to how the reference of STMT moves in its own loop.  Return
   whether it does so by a constant other than zero.  */
static bool
has_constant_step (gimple *stmt, innermost_loop_behavior *result)
{
  return dr_analyze_innermost (result, reference_of (stmt),
                               gimple_bb (stmt)->loop_father, stmt)
         && TREE_CODE (result->step) == INTEGER_CST
         && !integer_zerop (result->step);
}

static tree
collect_name (tree *t, int *, void *names)
{
  if (TREE_CODE (*t) == SSA_NAME)
    static_cast<std::vector<tree> *> (names)->push_back (*t);
  return NULL_TREE;
}

/* Return the names in T, and all that they are computed from, short of the
   addresses of loads.  */
static std::set<tree>
origins_of (tree t)
{
  std::vector<tree> work;
  walk_tree (&t, collect_name, &work, nullptr);
  std::set<tree> found;
  while (!work.empty ())
    {
      tree name = work.back ();
      work.pop_back ();
      gimple *def = SSA_NAME_DEF_STMT (name);
      ssa_op_iter iterator;
      use_operand_p use;
      if (found.insert (name).second && !gimple_nop_p (def)
          && !gimple_vuse (def))
        FOR_EACH_PHI_OR_STMT_USE (use, def, iterator, SSA_OP_USE)
      collect_name (use->use, nullptr, &work);
    }
  return found;
}

/* Whether GCC may make a version of NEST for a stride of one, and so learn the
   value of STEP.  It does so for references that have no constant step.  */
static bool
may_be_versioned (class loop *nest, tree step)
{
  std::set<tree> strides = origins_of (step);
  bool may = false;
  basic_block *body = get_loop_body (nest);
  for (unsigned i = 0; i < nest->num_nodes && !may; i++)
    for (gimple_stmt_iterator gsi = gsi_start_bb (body[i]); !gsi_end_p (gsi);
         gsi_next (&gsi))
      {
        innermost_loop_behavior motion;
        tree ref = reference_of (gsi_stmt (gsi));
        if (ref && !has_constant_step (gsi_stmt (gsi), &motion))
          for (tree name : origins_of (ref))
            may |= strides.count (name) != 0;
      }
  free (body);
  return may;
}

static class loop *
outermost (class loop *loop)
{
  return superloop_at_depth (loop, 1);
}

/* Whether STMT, which is within LOOP, walks along a row in each iteration of
   the loop just inside that, and LOOP takes it from row to row.  */
static bool
walks_rows (gimple *stmt, class loop *loop)
{
  class loop *inner = gimple_bb (stmt)->loop_father;
  innermost_loop_behavior along, across;
  tree ref = reference_of (stmt);
  if (!ref || loop_outer (inner) != loop
      || !dominated_by_p (CDI_DOMINATORS, inner->latch, gimple_bb (stmt))
      || !has_constant_step (stmt, &along))
    return false;
  tree start = build_fold_indirect_ref (
      fold_build_pointer_plus (along.base_address, along.offset));
  if (!dr_analyze_innermost (&across, start, loop, stmt))
    return false;
  offset_int size = int_size_in_bytes (TREE_TYPE (ref));
  if (TREE_CODE (across.step) == INTEGER_CST)
    return wi::gts_p (wi::abs (wi::to_offset (across.step)), size);
  return wi::abs (wi::to_offset (along.step)) == size
         && !(flag_version_loops_for_strides
              && may_be_versioned (outermost (loop), across.step));
}

/* Whether every version that GCC may make of the loop around INNER has it.
   From GCC 13 on, one may be made for when INNER has no iterations.  */
static bool
always_remains (class loop *inner)
{
  tree trips;
  return find_trips (inner, &trips) && !may_be_unrolled (inner)
         && expr_invariant_in_loop_p (outermost (inner), trips)
         && dominated_by_p (CDI_DOMINATORS, loop_outer (inner)->latch,
                            inner->header)
         && (BUILDING_GCC_MAJOR < 13 || !flag_unswitch_loops
             || TREE_CODE (trips) == INTEGER_CST);
}

/* Whether the result of CALL serves only for stores that walk the rows of
   LOOP, in INNER.  */
static bool
serves_only_rows (gcall *call, class loop *loop, class loop *inner)
{
  statement_set seen;
  std::vector<gimple *> work = { call };
  while (!work.empty ())
    {
      gimple *stmt = work.back ();
      work.pop_back ();
      if (gimple_vdef (stmt) && gimple_bb (stmt)->loop_father == inner
          && walks_rows (stmt, loop))
        continue;
      tree name = gimple_get_lhs (stmt);
      if (!name || TREE_CODE (name) != SSA_NAME
          || gimple_code (stmt) == GIMPLE_PHI
          || !flow_bb_inside_loop_p (loop, gimple_bb (stmt)))
        return false;
      imm_use_iterator iterator;
      use_operand_p use;
      FOR_EACH_IMM_USE_FAST (use, iterator, name)
        if (!is_gimple_debug (USE_STMT (use))
            && seen.insert (USE_STMT (use)).second)
          work.push_back (USE_STMT (use));
    }
  return true;
}

/* Whether PHI accumulates a row of LOOP.  A loop that keeps only its last
   element may vanish.  */
static bool
accumulates_row (gimple *phi, class loop *loop)
{
  class loop *inner = gimple_bb (phi)->loop_father;
  statement_set terms = feeders (phi, inner, inner);
  return terms.count (phi)
         && std::any_of (terms.begin (), terms.end (), [&] (gimple *term) {
              return walks_rows (term, loop);
            });
}

/* Whether any part of LOOP that has CALL must also walk rows in INNER.  */
static bool
is_tied_to_rows (gcall *call, class loop *loop, class loop *inner)
{
  for (gimple *stmt : feeders (call, loop, inner))
    if (gimple_code (stmt) == GIMPLE_PHI && gimple_bb (stmt) == inner->header
        && accumulates_row (stmt, loop))
      return true;
  return serves_only_rows (call, loop, inner);
}

bool
stays_scalar (gcall *call, class loop *loop)
{
  /* Inlining may yet turn sizes and strides into constants.  */
  if (!cfun->after_inlining)
    return false;
  class loop *own = gimple_bb (call)->loop_father;
  if (own != loop)
    return !may_be_unrolled (own) && feeders (call, own, own).count (call);
  for (class loop *inner = loop->inner; inner; inner = inner->next)
    if (always_remains (inner) && is_tied_to_rows (call, loop, inner))
      return true;
  return feeders (call, loop, loop).count (call);
}

}

/* Keeping kernels from the bugs of GCC's vectoriser.

   A kernel is vectorised where the user's flags would leave the original
   scalar, so it must not have a shape that this GCC is known to miscompile.
   Each shape is a necessary condition for one bug, and a row of BUGS.  */

#include "gcc/vectoriser-bugs.h"

#include "tree-data-ref.h"
#include "tree-ssa-loop-ivopts.h"
#if BUILDING_GCC_MAJOR >= 12
#include "value-query.h"
#endif

namespace polyopt
{

namespace
{

#ifdef OPTION_MASK_ISA_AVX2
const bool is_x86 = true;
#else
const bool is_x86 = false;
#endif

/* The statements that lead from a PHI node in a loop's header back to it.  */
using reduction = std::vector<gimple *>;

/* What the vectoriser will find in an innermost loop.  */
struct survey
{
  explicit survey (class loop *loop);
  ~survey () { free_data_refs (refs); }

  class loop *loop;
  std::vector<gimple *> stmts;
  vec<data_reference_p> refs = vNULL;
  std::vector<reduction> reductions;
};

/* Return the one statement of LOOP that uses NAME, or null.  */
gimple *
sole_user (class loop *loop, tree name)
{
  gimple *user = nullptr;
  imm_use_iterator iterator;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST (use, iterator, name)
    {
      gimple *stmt = USE_STMT (use);
      if (is_gimple_debug (stmt)
          || !flow_bb_inside_loop_p (loop, gimple_bb (stmt)))
        continue;
      if (user && user != stmt)
        return nullptr;
      user = stmt;
    }
  return user;
}

/* Return the reduction that PHI starts in LOOP, or an empty one.  */
reduction
follow_reduction (class loop *loop, gphi *phi)
{
  reduction updates;
  tree last = PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (loop));
  for (tree name = gimple_phi_result (phi); name != last;)
    {
      gimple *user = sole_user (loop, name);
      name = user && !is_a<gphi *> (user) ? gimple_get_lhs (user) : NULL_TREE;
      if (!name || TREE_CODE (name) != SSA_NAME)
        return {};
      updates.push_back (user);
    }
  return sole_user (loop, last) == phi ? updates : reduction ();
}

survey::survey (class loop *loop) : loop (loop)
{
  basic_block *blocks = get_loop_body (loop);
  for (unsigned i = 0; i < loop->num_nodes; i++)
    for (gimple_stmt_iterator gsi = gsi_start_nondebug_bb (blocks[i]);
         !gsi_end_p (gsi); gsi_next_nondebug (&gsi))
      stmts.push_back (gsi_stmt (gsi));
  free (blocks);
  for (gimple *stmt : stmts)
    find_data_references_in_stmt (loop, stmt, &refs);
  for (gphi_iterator gsi = gsi_start_phis (loop->header); !gsi_end_p (gsi);
       gsi_next (&gsi))
    if (!virtual_operand_p (gimple_phi_result (gsi.phi ())))
      {
        reduction updates = follow_reduction (loop, gsi.phi ());
        if (!updates.empty ())
          reductions.push_back (updates);
      }
}

/* Return how many of ITEMS pass TEST.  */
template <typename Items, typename Test>
int
count (const Items &items, Test test)
{
  int n = 0;
  for (const auto &item : items)
    n += bool (test (item));
  return n;
}

/* Return the operation of STMT, or ERROR_MARK if it is no assignment.  */
tree_code
operation (const gimple *stmt)
{
  return is_gimple_assign (stmt) ? gimple_assign_rhs_code (stmt) : ERROR_MARK;
}

bool
is_conversion (const gimple *stmt)
{
  return CONVERT_EXPR_CODE_P (operation (stmt));
}

/* Whether the vectoriser must keep the order of UPDATES.  */
bool
is_in_order (const reduction &updates)
{
  tree type = TREE_TYPE (gimple_get_lhs (updates.back ()));
  return INTEGRAL_TYPE_P (type)
             ? TYPE_OVERFLOW_TRAPS (type)
             : FLOAT_TYPE_P (type) && !flag_associative_math;
}

HOST_WIDE_INT
element_bytes (data_reference *ref)
{
  return MAX (int_size_in_bytes (TREE_TYPE (DR_REF (ref))), 1);
}

bool
has_run_time_step (data_reference *ref)
{
  return DR_STEP (ref) && TREE_CODE (DR_STEP (ref)) != INTEGER_CST;
}

/* Whether REF moves by more than BYTES in an iteration, or may.  */
bool
steps_over (data_reference *ref, HOST_WIDE_INT bytes)
{
  return has_run_time_step (ref)
         || (DR_STEP (ref) && abs_hwi (int_cst_value (DR_STEP (ref))) > bytes);
}

/* Whether A and B are both loads or both stores, a constant distance apart. */
bool
move_together (data_reference *a, data_reference *b)
{
  return DR_STEP (a) && DR_STEP (b) && DR_IS_READ (a) == DR_IS_READ (b)
         && TREE_CODE (DR_INIT (a)) == INTEGER_CST
         && TREE_CODE (DR_INIT (b)) == INTEGER_CST
         && !data_ref_compare_tree (DR_BASE_ADDRESS (a), DR_BASE_ADDRESS (b))
         && !data_ref_compare_tree (DR_OFFSET (a), DR_OFFSET (b))
         && !data_ref_compare_tree (DR_STEP (a), DR_STEP (b));
}

/* Return how many elements lie from the first to the last member of the
   interleaved group of REF in S, inclusive: 1 if it is alone.  */
HOST_WIDE_INT
group_span (const survey &s, data_reference *ref)
{
  HOST_WIDE_INT first = 0, last = 0;
  for (data_reference *other : s.refs)
    if (move_together (ref, other))
      {
        HOST_WIDE_INT distance
            = int_cst_value (DR_INIT (other)) - int_cst_value (DR_INIT (ref));
        if (steps_over (ref, abs_hwi (distance)))
          first = MIN (first, distance), last = MAX (last, distance);
      }
  return (last - first) / element_bytes (ref) + 1;
}

/* Whether S has a load that SLP could spread over several lanes.  */
bool
has_interleaved_load (const survey &s)
{
  return count (s.refs, [&] (data_reference *ref) {
    return DR_IS_READ (ref)
           && (has_run_time_step (ref)
                   ? group_span (s, ref) > 1
                   : steps_over (ref, element_bytes (ref)));
  });
}

/* Return how many reductions of S could be the lanes of one SLP node.  */
int
reduction_lanes (const survey &s)
{
  return has_interleaved_load (s)
             ? int (s.reductions.size ()) - count (s.reductions, is_in_order)
             : 0;
}

/* Whether an SLP node of S may have a number of lanes that does not divide
   SPAN, so that a group of that span leaves a vector partly filled.  */
bool
has_lanes_unlike (const survey &s, HOST_WIDE_INT span)
{
  int lanes = reduction_lanes (s);
  return (lanes > 1 && span % lanes)
         || count (s.reductions,
                   [&] (const reduction &updates) {
                     HOST_WIDE_INT terms = HOST_WIDE_INT (updates.size ());
                     return terms > 1 && span % terms;
                   })
         || count (s.refs, [&] (data_reference *ref) {
              return DR_IS_WRITE (ref) && span % group_span (s, ref);
            });
}

/* Whether REF is an interleaved load at a constant step that may leave a
   vector of S partly filled.  */
bool
is_short_contiguous_load (const survey &s, data_reference *ref)
{
  return DR_IS_READ (ref) && !has_run_time_step (ref)
         && steps_over (ref, element_bytes (ref))
         && has_lanes_unlike (s, abs_hwi (int_cst_value (DR_STEP (ref)))
                                     / element_bytes (ref));
}

bool
is_masked_load (data_reference *ref)
{
  return gimple_call_internal_p (DR_STMT (ref), IFN_MASK_LOAD);
}

/* Return the bits that the integer VALUE needs, by the range on record.  */
unsigned
significant_bits (tree value)
{
  tree type = TREE_TYPE (value);
  wide_int min, max;
  if (TREE_CODE (value) == INTEGER_CST)
    return wi::min_precision (wi::to_wide (value), TYPE_SIGN (type));
#if BUILDING_GCC_MAJOR >= 12
  int_range_max range;
  if (!get_range_query (cfun)->range_of_expr (range, value)
      || range.undefined_p ())
    return TYPE_PRECISION (type);
  min = range.lower_bound (), max = range.upper_bound ();
#else
  if (get_range_info (value, &min, &max) != VR_RANGE)
    return TYPE_PRECISION (type);
#endif
  signop sign = wi::neg_p (min, TYPE_SIGN (type)) ? SIGNED : UNSIGNED;
  return MAX (wi::min_precision (min, sign), wi::min_precision (max, sign));
}

/* Whether STMT is a shift whose operands fit a narrower type, but whose count
   may reach the width of that.  */
bool
is_overlong_shift (gimple *stmt)
{
  if ((operation (stmt) != RSHIFT_EXPR && operation (stmt) != LSHIFT_EXPR)
      || !INTEGRAL_TYPE_P (TREE_TYPE (gimple_assign_lhs (stmt))))
    return false;
  tree value = gimple_assign_rhs1 (stmt), amount = gimple_assign_rhs2 (stmt);
  unsigned bits = MAX (significant_bits (value), significant_bits (amount));
  unsigned width = 1u << ceil_log2 (MAX (bits, 8u));
  return width < TYPE_PRECISION (TREE_TYPE (value))
         && (TREE_CODE (amount) == INTEGER_CST
                 ? wi::geu_p (wi::to_wide (amount), width)
                 : int (significant_bits (amount)) > exact_log2 (width));
}

/* Whether STMT widens the result of another conversion.  */
bool
is_second_promotion (gimple *stmt)
{
  tree operand = is_conversion (stmt) ? gimple_assign_rhs1 (stmt) : NULL_TREE;
  return operand && TREE_CODE (operand) == SSA_NAME
         && is_conversion (SSA_NAME_DEF_STMT (operand))
         && element_precision (TREE_TYPE (operand)) <= 16;
}

/* The shapes.  */

/* The lanes of an interleaved masked load are not permuted.  */
bool
has_interleaved_masked_load (const survey &s)
{
  return count (s.refs, [] (data_reference *ref) {
    return is_masked_load (ref) && steps_over (ref, element_bytes (ref));
  });
}

/* The whole group may be loaded under the mask of one member.  */
bool
has_group_of_masked_loads (const survey &s)
{
  return count (s.refs, [&] (data_reference *ref) {
    return is_masked_load (ref) && group_span (s, ref) > 1;
  });
}

/* The permutation of the terms is dropped, as if their order were free.  */
bool
has_in_order_chain (const survey &s)
{
  return has_interleaved_load (s)
         && count (s.reductions, [] (const reduction &updates) {
              return updates.size () > 1 && is_in_order (updates);
            });
}

/* Each choice is taken to select the value that the last one does.  */
bool
has_chain_of_choices (const survey &s)
{
  auto is_choice = [] (gimple *stmt) { return operation (stmt) == COND_EXPR; };
  return count (s.reductions, [&] (const reduction &updates) {
    return count (updates, is_choice) > 1;
  });
}

/* X = X * X is taken for a product of independent factors.  */
bool
has_update_by_itself (const survey &s)
{
  auto repeats_operand = [] (gimple *stmt) {
    return is_gimple_assign (stmt) && gimple_num_ops (stmt) == 3
           && gimple_assign_rhs1 (stmt) == gimple_assign_rhs2 (stmt);
  };
  return count (s.reductions, [&] (const reduction &updates) {
    return count (updates, repeats_operand);
  });
}

/* Only the first lane's result is taken from before the conversion.  */
bool
has_converted_reductions (const survey &s)
{
  return reduction_lanes (s) > 1
         && count (s.reductions, [] (const reduction &updates) {
              return count (updates, is_conversion);
            });
}

/* The vector epilogue resumes from only one of several accumulators.  On x86
   it never has fewer than the main loop.  */
bool
has_interleaved_reductions (const survey &s)
{
  return !is_x86 && reduction_lanes (s) > 1;
}

/* Regrouping moves the accumulator to another operand than the one that a
   fully masked loop preserves.  On x86 such loops are off by default.  */
bool
has_regroupable_reductions (const survey &s)
{
  return !is_x86 && reduction_lanes (s) > 1
         && count (s.reductions, [] (const reduction &updates) {
              return updates.size () > 1;
            });
}

/* A lane of a permutation that is used after the loop is never extracted.  */
bool
has_live_lane (const survey &s)
{
  edge exit = single_exit (s.loop);
  if (!exit || !has_interleaved_load (s))
    return false;
  for (gphi_iterator gsi = gsi_start_phis (exit->dest); !gsi_end_p (gsi);
       gsi_next (&gsi))
    {
      tree value = PHI_ARG_DEF_FROM_EDGE (gsi.phi (), exit);
      if (TREE_CODE (value) != SSA_NAME || virtual_operand_p (value))
        continue;
      gimple *user = sole_user (s.loop, value);
      if (!expr_invariant_in_loop_p (s.loop, value)
          && !(user && is_a<gphi *> (user)))
        return true;
    }
  return false;
}

/* The vector is filled up with the groups of iterations that never run.  */
bool
has_short_strided_group (const survey &s)
{
  return count (s.refs, [&] (data_reference *ref) {
    return DR_IS_READ (ref) && group_span (s, ref) > 1
           && (has_run_time_step (ref) || int_cst_value (DR_STEP (ref)) < 0)
           && has_lanes_unlike (s, group_span (s, ref));
  });
}

/* The last vector reaches beyond the last group.  */
bool
has_short_contiguous_group (const survey &s)
{
  return count (s.refs, [&] (data_reference *ref) {
    return is_short_contiguous_load (s, ref);
  });
}

/* It does so by more than the one iteration that is peeled for a gap.  */
bool
has_short_group_with_gap (const survey &s)
{
  return count (s.refs, [&] (data_reference *ref) {
    return is_short_contiguous_load (s, ref)
           && steps_over (ref, group_span (s, ref) * element_bytes (ref));
  });
}

/* The first vector of a backward walk reaches into the gap above it.  */
bool
has_backward_load_with_gap (const survey &s)
{
  return count (s.refs, [&] (data_reference *ref) {
    return DR_IS_READ (ref) && !has_run_time_step (ref)
           && group_span (s, ref) > 1
           && steps_over (ref, group_span (s, ref) * element_bytes (ref))
           && int_cst_value (DR_STEP (ref)) < 0;
  });
}

/* The test for overlap takes the alignment off the end of each range.  Only a
   kernel's own memory has a known alignment.  */
bool
has_overaligned_strided_store (const survey &s)
{
  return !s.loop->safelen && count (s.refs, [] (data_reference *ref) {
    return DR_IS_WRITE (ref) && has_run_time_step (ref)
           && HOST_WIDE_INT (dr_alignment (ref)) > element_bytes (ref);
  });
}

/* The shift is done in the narrow type.  That is harmless on x86, whose vector
   shifts saturate their counts.  */
bool
has_overlong_shift (const survey &s)
{
  return !is_x86 && count (s.stmts, is_overlong_shift);
}

/* A sum of widening differences, which x86 lacks, ignores a change of sign. */
bool
has_sum_of_converted_terms (const survey &s)
{
  return !is_x86 && !s.reductions.empty ()
         && count (s.stmts, is_second_promotion);
}

/* The first releases that are known to have a fix, at most one of each branch
   and in order, as 100 * MAJOR + MINOR.  Later branches have it too.  If
   there is none, every release has the bug.  */
using releases = int[3];

bool
is_fixed_in (const releases &fixes)
{
  int last_branch = 0;
  for (int release : fixes)
    {
      if (release / 100 == BUILDING_GCC_MAJOR)
        return release % 100 <= BUILDING_GCC_MINOR;
      last_branch = MAX (last_branch, release / 100);
    }
  return last_branch && BUILDING_GCC_MAJOR > last_branch;
}

const struct bug
{
  int pr; /* Its number in GCC's Bugzilla, or 0 if unknown.  */
  releases fixes;
  bool (*may_strike) (const survey &);
} bugs[] = {
  { 103116, { 1202 }, has_short_contiguous_group },
  { 107160, { 1101, 1203 }, has_interleaved_reductions },
  { 107212, { 1203 }, has_converted_reductions },
  { 107254, { 1203 }, has_live_lane },
  { 107451, { 1104, 1203 }, has_short_strided_group },
  { 108692, { 1203 }, has_sum_of_converted_terms },
  { 110381, { 1204, 1303 }, has_in_order_chain },
  { 111764, { 1204, 1303 }, has_update_by_itself },
  { 113281, { 1204, 1304 }, has_overlong_shift },
  { 114027, { 1204, 1303 }, has_chain_of_choices },
  { 114375, { 1204, 1401 }, has_interleaved_masked_load },
  { 115192, { 1204, 1304, 1501 }, has_overaligned_strided_store },
  { 115385, { 1404 }, has_short_group_with_gap },
  { 115669, { 1101, 1205, 1501 }, has_regroupable_reductions },
  { 117307, { 1205, 1501 }, has_group_of_masked_loads },
  { 0, {}, has_backward_load_with_gap },
};

/* Return a bug of this GCC that may strike LOOP, or null.  */
const bug *
find_bug (class loop *loop)
{
  survey s (loop);
  for (const bug &b : bugs)
    if (!is_fixed_in (b.fixes) && b.may_strike (s))
      return &b;
  return nullptr;
}

/* Keep LOOP scalar because of B, even as part of the loop around it.  */
void
shun (class loop *loop, const bug &b)
{
  if (dump_file)
    fprintf (dump_file, "loop %d stays scalar: PR %d\n", loop->num, b.pr);
  loop->dont_vectorize = true;
  if (loop_depth (loop) > 1)
    loop_outer (loop)->dont_vectorize = true;
}

}

void
shun_miscompiled_loops ()
{
  for (class loop *loop : *get_loops (cfun))
    if (loop && loop_outer (loop) && !loop->inner && !loop->dont_vectorize)
      if (const bug *b = find_bug (loop))
        shun (loop, *b);
}

/* Whether some expression of IR passes TEST.  */
template <typename Test>
static bool
has_expression (const struct ir *ir, Test test)
{
  FOR_EACH (e, ir->buckets)
    for (; e; e = e->next_in_bucket)
      if (test (e))
        return true;
  return false;
}

/* Whether IR converts a real scalar to a type of so many BITS.  */
static bool
converts_real (const struct ir *ir, int bits)
{
  return has_expression (ir, [=] (const expr *e) {
    return e->op == OP_CONVERT && e->type.kind == KIND_REAL
           && e->type.lanes == 1 && e->type.bits == bits
           && e->arg[0]->type.kind == KIND_REAL;
  });
}

static bool
is_lane (const expr *e)
{
  return e->op == OP_CONVERT ? is_lane (e->arg[0]) : e->op == OP_EXTRACT;
}

/* Whether E may be a link in a chain that combines the lanes of vectors.  */
static bool
takes_integer_lane (const expr *e)
{
  bool associates = e->op == OP_ADD || e->op == OP_MUL || e->op == OP_BIT_AND
                    || e->op == OP_BIT_OR || e->op == OP_BIT_XOR;
  return associates && is_integer (e->type) && e->type.lanes == 1
         && e->arg[1]->op != OP_CONST
         && (is_lane (e->arg[0]) || is_lane (e->arg[1]));
}

/* Between vectors of as many lanes, "(double) (float) x" is folded to X.  On
   x86 only basic blocks get those.  */
void
shun_round_trips (gcc_options &options)
{
  if (is_fixed_in ({ 1304 }))
    return;
  options.x_flag_tree_slp_vectorize = 0;
  options.x_flag_tree_loop_vectorize &= is_x86;
}

void
shun_faulty_passes (gcc_options &options, const struct ir *ir)
{
  if (converts_real (ir, 32) && converts_real (ir, 64))
    shun_round_trips (options);

  /* Reassociation combines whole vectors in place of their lanes, and fails to
     convert one that differs in sign.  */
  if (has_expression (ir, takes_integer_lane))
    options.x_flag_tree_reassoc = 0;

  /* PR 111137: SLP in basic blocks hoists loads over stores that it sinks.  */
  if (!is_fixed_in ({ 1204, 1303 }))
    options.x_flag_tree_slp_vectorize &= flag_tree_slp_vectorize;

  /* PRs 101105, 101445, 101505, 102798, 105053, 105198 and more.  */
  if (!is_fixed_in ({ 1103 }))
    {
      options.x_flag_tree_loop_vectorize &= flag_tree_loop_vectorize;
      options.x_flag_predictive_commoning &= flag_predictive_commoning;
    }
}

}

/* Finding in GIMPLE what to blame for a refusal.  */

#include "gcc/diagnose.h"

#include "gcc/branches.h"

#include "tree-phinodes.h"
#include "varasm.h"

namespace polyopt
{

/* How many definitions to look through.  */
static const int max_definitions = 30;

/* Return the definition of T if that is within LOOP, or else null.  */
static gimple *
definition_in (class loop *loop, tree t)
{
  gimple *def
      = t && TREE_CODE (t) == SSA_NAME ? SSA_NAME_DEF_STMT (t) : nullptr;
  return def && gimple_bb (def)
                 && flow_bb_inside_loop_p (loop, gimple_bb (def))
             ? def
             : nullptr;
}

/* Return what T is a copy or a conversion of, on every path.  */
static tree
without_casts (tree t)
{
  if (TREE_CODE (t) != SSA_NAME)
    return t;
  gimple *def = SSA_NAME_DEF_STMT (t);
  tree from
      = is_a<gphi *> (def) ? degenerate_phi_result (as_a<gphi *> (def))
        : gimple_assign_cast_p (def) || gimple_assign_ssa_name_copy_p (def)
            ? gimple_assign_rhs1 (def)
            : NULL_TREE;
  return from ? without_casts (from) : t;
}

/* Return the operands of STMT that are SSA names of values.  */
static std::vector<tree>
operands_of (gimple *stmt)
{
  std::vector<tree> operands;
  use_operand_p use;
  ssa_op_iter iterator;
  FOR_EACH_PHI_OR_STMT_USE (use, stmt, iterator, SSA_OP_USE)
  operands.push_back (USE_FROM_PTR (use));
  return operands;
}

/* Return the first statement of LOOP for which TEST holds, or null.  */
template <typename F>
static gimple *
find_statement (class loop *loop, F test)
{
  std::unique_ptr<basic_block, void (*) (void *)> blocks (
      get_loop_body_in_bfs_order (loop), free);
  for (unsigned i = 0; i < loop->num_nodes; i++)
    for (gimple_stmt_iterator gsi = gsi_start_nondebug_bb (blocks.get ()[i]);
         !gsi_end_p (gsi); gsi_next_nondebug (&gsi))
      if (test (gsi_stmt (gsi)))
        return gsi_stmt (gsi);
  return nullptr;
}

/* Whether NEST stores to the very place that STMT loads.  */
static bool
is_stored_in (class loop *nest, gimple *stmt)
{
  return gimple_assign_load_p (stmt)
         && find_statement (nest, [&] (gimple *other) {
              return gimple_store_p (other)
                     && operand_equal_p (gimple_get_lhs (other),
                                         gimple_assign_rhs1 (stmt), 0);
            });
}

/* Whether STMT multiplies or divides by other than a constant, or works on
   reals or on bits.  */
static bool
is_nonlinear (gimple *stmt)
{
  if (!is_gimple_assign (stmt))
    return false;
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  switch (gimple_assign_rhs_code (stmt))
    {
    case MULT_EXPR:
    case TRUNC_DIV_EXPR:
    case TRUNC_MOD_EXPR:
    case LSHIFT_EXPR:
    case RSHIFT_EXPR:
      return !CONSTANT_CLASS_P (gimple_assign_rhs2 (stmt));
    case BIT_AND_EXPR:
    case BIT_IOR_EXPR:
    case BIT_XOR_EXPR:
      return TREE_CODE (type) != BOOLEAN_TYPE;
    default:
      return FLOAT_TYPE_P (type);
    }
}

namespace
{

/* How the next iteration gets the value of a phi in the header of a loop.  */
struct update
{
  explicit update (gphi *phi);

  bool
  adds () const
  {
    return code == PLUS_EXPR || code == MINUS_EXPR
           || code == POINTER_PLUS_EXPR;
  }

  gimple *stmt = nullptr; /* Null unless it is within the loop.  */

  /* Unless OTHER is null, STMT combines the old value with it, by CODE.  */
  tree_code code = ERROR_MARK;
  tree other = NULL_TREE;
};

update::update (gphi *phi)
{
  class loop *loop = gimple_bb (phi)->loop_father;
  stmt = definition_in (loop, without_casts (PHI_ARG_DEF_FROM_EDGE (
                                  phi, loop_latch_edge (loop))));
  if (!stmt || !is_gimple_assign (stmt) || gimple_num_ops (stmt) != 3)
    return;
  for (unsigned i = 1; i < 3; i++)
    if (without_casts (gimple_op (stmt, i)) == gimple_phi_result (phi)
        && (i == 1 || gimple_assign_rhs_code (stmt) != MINUS_EXPR))
      {
        code = gimple_assign_rhs_code (stmt);
        other = without_casts (gimple_op (stmt, 3 - i));
      }
}

/* Finds what keeps the tests of a loop in a nest from being affine.  */
class trip_search
{
public:
  explicit trip_search (class loop *nest) : m_nest (nest) {}

  /* Look at what STMT is computed from, through at most BUDGET definitions.
     Return whether that changes within the nest.  */
  bool visit_operands (gimple *stmt, int budget);

  /* The first of each kind.  */
  gimple *data = nullptr, *in_memory = nullptr, *nonlinear = nullptr;
  gphi *irregular = nullptr;

private:
  bool visit (gimple *def, int budget);
  void visit_carried (gphi *phi, int budget);

  class loop *m_nest;
  std::map<gimple *, bool> m_varies;
};

bool
trip_search::visit_operands (gimple *stmt, int budget)
{
  bool varies = false;
  for (tree operand : operands_of (stmt))
    varies |= visit (definition_in (m_nest, operand), budget - 1);
  return varies;
}

void
trip_search::visit_carried (gphi *phi, int budget)
{
  update next (phi);
  class loop *loop = gimple_bb (phi)->loop_father;
  if (!next.other || FLOAT_TYPE_P (TREE_TYPE (gimple_phi_result (phi))))
    data = data ? data : phi;
  else if (!irregular && !(next.adds () && CONSTANT_CLASS_P (next.other)))
    irregular = phi;
  visit (definition_in (
             m_nest, PHI_ARG_DEF_FROM_EDGE (phi, loop_preheader_edge (loop))),
         budget - 1);
}

bool
trip_search::visit (gimple *def, int budget)
{
  if (!def || budget <= 0)
    return false;
  auto entry = m_varies.insert ({ def, true });
  if (!entry.second)
    return entry.first->second;
  if (is_a<gphi *> (def)
      && gimple_bb (def) == gimple_bb (def)->loop_father->header)
    {
      visit_carried (as_a<gphi *> (def), budget);
      return true;
    }

  /* The load that the test is of hides whatever its address comes from.  */
  gimple *earlier = data;
  gphi *earlier_irregular = irregular;
  bool varies = visit_operands (def, budget)
                || (is_gimple_call (def) && gimple_vuse (def));
  if (varies && !nonlinear && is_nonlinear (def))
    nonlinear = def;
  if (!varies && !in_memory && is_stored_in (m_nest, def))
    in_memory = def;
  if (varies && (gimple_vuse (def) || is_gimple_call (def)))
    {
      data = earlier ? earlier : def;
      irregular = earlier_irregular;
    }
  return entry.first->second = varies;
}

}

/* Blame the step of COUNTER, by its own name if it has one.  */
static diagnosis
blame_step (gphi *counter)
{
  update next (counter);
  diagnosis found (next.stmt, { "the step of a loop is not a constant",
                                nullptr, "count by a constant step" });
  found.subject = next.adds () ? source_name (next.other) : "";
  if (found.subject.empty ())
    found.subject = source_name (gimple_phi_result (counter));
  return found;
}

void
diagnose_trip_count (class loop *nest, diagnosis &found)
{
  if (!found.culprit || gimple_code (found.culprit) != GIMPLE_COND
      || !flow_bb_inside_loop_p (nest, gimple_bb (found.culprit)))
    return;
  trip_search search (nest);
  for (edge e : get_loop_exit_edges (gimple_bb (found.culprit)->loop_father))
    {
      gimple *test = gsi_stmt (gsi_last_nondebug_bb (e->src));
      if (!test || final_call (e))
        continue;
      search.visit_operands (test, max_definitions);
      if (!search.data)
        continue;
      found = diagnosis (
          test,
          { "a loop's trip count depends on data", nullptr,
            "count to a fixed bound, and test the data inside the loop" });
      found.subject = is_a<gphi *> (search.data)
                          ? source_name (gimple_phi_result (search.data))
                          : subject_of (search.data);
      return;
    }
  if (search.in_memory)
    {
      found = diagnosis (
          found.culprit,
          { "a loop's counter or bound is in memory that the nest writes",
            nullptr, "count in a local variable, to a fixed bound" });
      found.subject = subject_of (search.in_memory);
    }
  else if (search.irregular)
    found = blame_step (search.irregular);
  else if (search.nonlinear)
    found = diagnosis (search.nonlinear,
                       { "a loop's test is not linear in the counters",
                         nullptr, "compute its bound before the loop" });
  else
    found.subject.clear ();
}

/* Return why GCC has not inlined DECL, which is null if it is unknown.  */
static cause
cause_of_call (tree decl)
{
  if (!decl)
    return { "it calls a function through a pointer", nullptr,
             "call it directly, or let GCC inline the nest where the pointer "
             "is known" };
  if (is_in_library (decl) || (in_lto_p && DECL_EXTERNAL (decl)))
    return { "it calls a library function with side effects", nullptr,
             "move that out of the nest" };
  if (DECL_EXTERNAL (decl) && !DECL_DECLARED_INLINE_P (decl))
    return {
      "it calls a function of another file", nullptr,
      "-flto lets GCC inline that; or declare it const or pure if it is"
    };
  if (flag_semantic_interposition && !DECL_DECLARED_INLINE_P (decl)
      && !decl_binds_to_current_def_p (decl) && !DECL_WEAK (decl))
    return { "it calls a function that another library may replace", nullptr,
             "-fno-semantic-interposition lets GCC inline that" };
  return {};
}

void
diagnose_call (diagnosis &found)
{
  gcall *call = safe_dyn_cast<gcall *> (found.culprit);
  if (!call || gimple_call_internal_p (call))
    return;
  cause why = cause_of_call (gimple_call_fndecl (call));
  found.text = why.text;
  found.advice = why.advice;
}

reason
diagnose_control_flow (class loop *nest, diagnosis &found)
{
  gimple *call = find_statement (nest, [] (gimple *stmt) {
    return is_gimple_call (stmt) && gimple_vdef (stmt)
           && stmt_can_throw_internal (cfun, stmt);
  });
  if (!call)
    return REASON_CONTROL_FLOW;
  found.blame (call);
  diagnose_call (found);
  return REASON_CALL;
}

/* Calls that few iterations make are not where the time goes.  Of several,
   take the most frequent, and one of the user's before one of the library.  */
gcall *
find_slow_call (class loop *loop)
{
  gcall *best = nullptr;
  profile_count all = profile_count::zero ();
  find_statement (loop, [&] (gimple *stmt) {
    gcall *call = dyn_cast<gcall *> (stmt);
    basic_block bb = gimple_bb (stmt);
    if (!call || gimple_inexpensive_call_p (call)
        || replacement_internal_fn (call) != IFN_LAST)
      return false;
    all += bb->count;
    if (!best || gimple_bb (best)->count < bb->count
        || (gimple_call_builtin_p (best) && !gimple_call_builtin_p (call)))
      best = call;
    return false;
  });
  return all.apply_scale (4, 1) < loop->header->count ? nullptr : best;
}

/* Whether T is computed from PHI within its loop, in at most BUDGET steps.  */
static bool
follows_from (tree t, gphi *phi, int budget, std::set<gimple *> &seen)
{
  class loop *loop = gimple_bb (phi)->loop_father;
  gimple *def = definition_in (loop, t);
  if (def == phi)
    return true;
  if (def && budget && seen.insert (def).second)
    for (tree operand : operands_of (def))
      if (follows_from (operand, phi, budget - 1, seen))
        return true;
  return false;
}

/* Whether the sum of PHI, with NEXT, has no other use in its loop, which has
   neither branches nor calls.  */
static bool
is_plain_sum (gphi *phi, const update &next)
{
  class loop *loop = gimple_bb (phi)->loop_father;
  return loop->num_nodes <= 2 && !find_statement (loop, [&] (gimple *stmt) {
           std::vector<tree> operands = operands_of (stmt);
           return is_gimple_call (stmt)
                  || (stmt != next.stmt
                      && std::any_of (
                          operands.begin (), operands.end (), [&] (tree t) {
                            return t == gimple_phi_result (phi)
                                   || t == gimple_get_lhs (next.stmt);
                          }));
         });
}

/* Return how the value that PHI carries bounds its loop, if it does.  An
   integer that is only added to is a counter, or a sum that takes vectors.  */
static limit
limit_of_phi (gphi *phi)
{
  class loop *loop = gimple_bb (phi)->loop_father;
  tree result = gimple_phi_result (phi);
  update next (phi);
  std::set<gimple *> seen, seen_from_other;
  if (virtual_operand_p (result) || !next.stmt || is_a<gphi *> (next.stmt)
      || !follows_from (PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (loop)),
                        phi, max_definitions, seen))
    return LIMIT_UNKNOWN;
  if (!next.other
      || follows_from (next.other, phi, max_definitions, seen_from_other))
    return LIMIT_RECURRENCE;
  if (!FLOAT_TYPE_P (TREE_TYPE (result)) || flag_associative_math)
    return LIMIT_UNKNOWN;
  if (!next.adds ())
    return LIMIT_RECURRENCE;
  return is_plain_sum (phi, next) ? LIMIT_ONLY_ORDERED_SUM : LIMIT_ORDERED_SUM;
}

/* Whether STORE, in LOOP, adds to a real in a variable that is in memory.  */
static bool
is_sum_in_memory (gimple *store, class loop *loop)
{
  if (!gimple_store_p (store) || !gimple_assign_single_p (store))
    return false;
  tree place = gimple_assign_lhs (store);
  gimple *sum = definition_in (loop, gimple_assign_rhs1 (store));
  if (!DECL_P (place) || !SCALAR_FLOAT_TYPE_P (TREE_TYPE (place)) || !sum
      || !is_gimple_assign (sum) || gimple_assign_rhs_code (sum) != PLUS_EXPR)
    return false;
  for (tree operand : operands_of (sum))
    if (gimple *load = definition_in (loop, operand))
      if (gimple_assign_load_p (load) && gimple_assign_rhs1 (load) == place)
        return true;
  return false;
}

/* Return the diagnosis of LOOP, in which STORE makes such a sum.  GCC keeps
   that in a register, unless another statement may touch it.  */
static diagnosis
blame_sum_in_memory (gimple *store, class loop *loop,
                     const struct target &target)
{
  tree place = gimple_assign_lhs (store);
  int readers = 0;
  bool is_plain
      = loop->num_nodes <= 2 && !find_statement (loop, [&] (gimple *stmt) {
          readers
              += gimple_vuse (stmt) && ref_maybe_used_by_stmt_p (stmt, place);
          return readers > 1 || is_gimple_call (stmt)
                 || (stmt != store && stmt_may_clobber_ref_p (stmt, place));
        });
  diagnosis found (store, describe_limit (is_plain ? LIMIT_ONLY_ORDERED_SUM
                                                   : LIMIT_ORDERED_SUM,
                                          &target));
  found.blame (store);
  return found;
}

diagnosis
diagnose_light_nest (class loop *nest, const struct target &target)
{
  class loop *inner = nest;
  while (inner->inner)
    inner = inner->inner;
  limit worst = inner == nest                            ? LIMIT_LIGHT_LOOP
                : find_statement (inner, gimple_store_p) ? LIMIT_MOVES
                                                         : LIMIT_RECURRENCE;
  gcall *call = inner == nest ? find_slow_call (nest) : nullptr;
  if (call)
    {
      diagnosis found (call, describe_limit (LIMIT_CALL, &target));
      found.blame (call);
      return found;
    }

  gimple *store = find_statement (
      inner, [&] (gimple *stmt) { return is_sum_in_memory (stmt, inner); });
  if (store && !flag_associative_math)
    return blame_sum_in_memory (store, inner, target);

  gphi *culprit = nullptr;
  for (gphi_iterator gsi = gsi_start_phis (inner->header); !gsi_end_p (gsi);
       gsi_next (&gsi))
    {
      limit own = limit_of_phi (gsi.phi ());
      if (own && (!culprit || own == LIMIT_RECURRENCE))
        {
          worst = own;
          culprit = gsi.phi ();
        }
    }
  diagnosis found (culprit ? update (culprit).stmt : nullptr,
                   describe_limit (worst, &target));
  found.subject = culprit ? source_name (gimple_phi_result (culprit)) : "";
  return found;
}

}

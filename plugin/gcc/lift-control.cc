/* Lifting control flow.

   The body of a loop is any acyclic graph, once its inner loops count as
   single nodes.  Each node gets a guard, and each phi becomes a choice.  */

#include "gcc/lifter.h"

#include "gcc/frames.h"
#include "gcc/branches.h"
#include "gcc/short-loops.h"
#include "gcc/vector-math.h"

namespace polyopt
{

static const unsigned max_blocks = 400;
static const unsigned max_origins = 20000;
static const unsigned max_cases = 16;

lifter::lifter (job *job, const flow &flow, const span &span,
                bindings &bindings, residences &known)
    : m_job (job), m_ir (job->ir), m_flow (flow), m_span (span),
      m_bindings (bindings), m_region (NEW (job->arena, region)),
      m_steps (&m_region->body), m_guard (expr_bool (job->ir, true)),
      m_residences (known)
{
  m_region->ir = m_ir;
  m_region->is_led_by_data = span.is_led_by_data;
}

void
lifter::refuse (reason why, cause cause)
{
  decline_because (m_job, why, m_origin, cause);
}

/* Attribute what follows to STMT.  */
void
lifter::enter (gimple *stmt)
{
  m_origin = origin_t (m_bindings.origins.size ());
  m_bindings.origins.push_back (stmt);
  if (m_bindings.origins.size () > max_origins)
    decline_over (m_job, m_origin, max_origins, "GIMPLE statements");
}

step *
lifter::add_step (step_kind kind, expr *guard)
{
  return step_append (m_steps, kind, m_origin, guard);
}

static basic_block
dominator (const pass_over &pass, basic_block node)
{
  return node_of (get_immediate_dominator (CDI_DOMINATORS, node), pass.level);
}

/* Return whether NODE runs, given that FROM, which dominates it, does.  */
expr *
lifter::reaching (const pass_over &pass, basic_block node, basic_block from)
{
  if (node == from)
    return expr_bool (m_ir, true);
  return expr_and (reaching (pass, dominator (pass, node), from),
                   pass.conditions.at (node));
}

expr *
lifter::taking (const pass_over &pass, edge e, basic_block from)
{
  auto branch = pass.branches.find (e);
  if (branch == pass.branches.end ())
    return expr_bool (m_ir, false);
  return expr_and (reaching (pass, node_of (e->src, pass.level), from),
                   branch->second);
}

/* Return whether NODE runs, given that its immediate dominator does.  */
expr *
lifter::condition_of_node (const pass_over &pass, basic_block node)
{
  basic_block from = dominator (pass, node);
  std::vector<basic_block> pending = { from };
  std::set<basic_block> seen = { from, node };
  bool can_avoid = false;
  while (!pending.empty () && !can_avoid)
    {
      basic_block at = pending.back ();
      pending.pop_back ();
      for (edge e : m_flow.ways_on (at, pass.level))
        if (e->dest != node
            && (!pass.conditions.count (e->dest) || e->dest == pass.nodes[0]))
          can_avoid = true;
        else if (seen.insert (e->dest).second)
          pending.push_back (e->dest);
    }

  expr *condition = expr_bool (m_ir, !can_avoid);
  for (edge e : node->preds)
    if (node_of (e->src, pass.level) != node)
      condition = expr_or (condition, taking (pass, e, from));
  return condition;
}

/* Return A if TEST holds, and otherwise B.  Both have TYPE.  */
value
lifter::choose (tree type, expr *test, value a, value b)
{
  value chosen (expr_select (test, a.real, b.real),
                a.imaginary ? expr_select (test, a.imaginary, b.imaginary)
                            : nullptr);
  if (a.bytes || b.bytes)
    chosen.bytes
        = expr_select (test, stored_form (type, a), stored_form (type, b));
  return chosen;
}

/* Return the value of PHI, over its edges that PASS may take from FROM.  */
value
lifter::merge (const pass_over &pass, gphi *phi, basic_block from)
{
  value result;
  for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
    {
      edge e = gimple_phi_arg_edge (phi, i);
      expr *taken = taking (pass, e, from);
      if (expr_is (taken, false))
        continue;
      value v = operand (gimple_phi_arg_def (phi, i));
      result = result.real ? choose (TREE_TYPE (gimple_phi_result (phi)),
                                     taken, v, result)
                           : v;
    }
  return result.real
             ? result
             : operand (build_zero_cst (TREE_TYPE (gimple_phi_result (phi))));
}

static std::vector<gphi *>
real_phis (basic_block bb)
{
  std::vector<gphi *> phis;
  for (gphi_iterator gsi = gsi_start_phis (bb); !gsi_end_p (gsi);
       gsi_next (&gsi))
    if (!virtual_operand_p (gimple_phi_result (gsi.phi ())))
      phis.push_back (gsi.phi ());
  return phis;
}

/* Return whether INDEX is among the values of LABEL, a case of a switch.  */
expr *
lifter::matches_case (tree index, tree label)
{
  tree low = fold_convert (TREE_TYPE (index), CASE_LOW (label));
  if (!CASE_HIGH (label))
    return compare (EQ_EXPR, index, low);
  expr *is_above = compare (GE_EXPR, index, low);
  return expr_and (
      is_above, compare (LE_EXPR, index,
                         fold_convert (TREE_TYPE (index), CASE_HIGH (label))));
}

/* Return when each edge out of BB is taken, or nothing if that is not known.
 */
std::map<edge, expr *>
lifter::lift_choice (basic_block bb)
{
  std::map<edge, expr *> tests;
  gimple *last = gsi_stmt (gsi_last_nondebug_bb (bb));
  gswitch *choice = safe_dyn_cast<gswitch *> (last);
  if (gcond *cond = safe_dyn_cast<gcond *> (last))
    {
      expr *test
          = define (compare (gimple_cond_code (cond), gimple_cond_lhs (cond),
                             gimple_cond_rhs (cond)));
      for (edge e : bb->succs)
        tests[e] = e->flags & EDGE_TRUE_VALUE ? test : expr_not (test);
    }
  else if (single_succ_p (bb))
    tests[single_succ_edge (bb)] = expr_bool (m_ir, true);
  else if (choice && gimple_switch_num_labels (choice) <= max_cases)
    {
      for (edge e : bb->succs)
        tests[e] = expr_bool (m_ir, false);
      expr *is_default = expr_bool (m_ir, true);
      for (unsigned i = 1; i < gimple_switch_num_labels (choice); i++)
        {
          expr *test = define (matches_case (gimple_switch_index (choice),
                                             gimple_switch_label (choice, i)));
          expr *&taken = tests[gimple_switch_edge (cfun, choice, i)];
          taken = expr_or (taken, test);
          is_default = expr_and (is_default, expr_not (test));
        }
      expr *&taken = tests[gimple_switch_default_edge (cfun, choice)];
      taken = expr_or (taken, is_default);
    }
  return tests;
}

/* Lift BB, and note which way it goes on.  If it is the source of FORCED_EXIT,
   then EXITS says whether that is taken.  */
void
lifter::lift_block (pass_over &pass, basic_block bb, edge forced_exit,
                    bool exits)
{
  note_way_in (bb);
  if (bb != pass.nodes[0])
    for (gphi *phi : real_phis (bb))
      {
        enter (phi);
        bind (gimple_phi_result (phi),
              merge (pass, phi, dominator (pass, bb)));
      }

  for (gimple_stmt_iterator gsi = gsi_start_nondebug_bb (bb);
       !gsi_end_p (gsi) && job_ok (m_job); gsi_next_nondebug (&gsi))
    {
      gimple *stmt = gsi_stmt (gsi);
      enter (stmt);
      if (!is_a<gcond *> (stmt) && !is_a<gswitch *> (stmt))
        lift_statement (stmt);
    }

  std::map<edge, expr *> tests;
  if (forced_exit && forced_exit->src == bb)
    for (edge e : bb->succs)
      tests[e] = expr_bool (m_ir, exits == (e == forced_exit));
  else if (job_ok (m_job))
    tests = lift_choice (bb);

  bool has_choice = m_flow.ways_on (bb, pass.level).size () > 1;
  for (edge e : bb->succs)
    if ((e->flags & EDGE_COMPLEX) || !tests.count (e))
      return refuse (REASON_CONTROL_FLOW);
    else if (!m_flow.leaves (e))
      {
        pass.branches[e] = has_choice ? tests[e] : expr_bool (m_ir, true);
        note_way_on (e);
      }
    else if (!is_unreachable (e))
      add_step (STEP_LEAVE, expr_and (m_guard, tests[e]));
}

void
lifter::lift_nodes (pass_over &pass, expr *guard, edge forced_exit, bool exits)
{
  for (basic_block node : pass.nodes)
    {
      if (node->flags & BB_IRREDUCIBLE_LOOP)
        refuse (REASON_CONTROL_FLOW);
      if (!job_ok (m_job))
        return;
      pass.conditions[node] = node == pass.nodes[0]
                                  ? expr_bool (m_ir, true)
                                  : condition_of_node (pass, node);
      m_guard = expr_and (guard, reaching (pass, node, pass.nodes[0]));
      if (m_guard->size == MAX_EXPR_SIZE)
        return void (decline_expression (m_job, m_origin));
      if (expr_is (m_guard, false))
        continue;

      class loop *loop = loop_of (node, pass.level);
      if (!loop)
        lift_block (pass, node, forced_exit, exits);
      else if (m_loop && should_unroll (m_flow, loop, m_loop, m_job->target))
        unroll_loop (pass, loop, constant_trips (m_flow, loop));
      else
        lift_loop (pass, loop);
    }
}

void
lifter::unroll_loop (pass_over &outer, class loop *loop, int trips)
{
  expr *guard = m_guard;
  edge exit = m_flow.ways_on (loop->header, outer.level)[0];
  std::vector<gphi *> phis = real_phis (loop->header);
  for (int trip = 0; trip <= trips && job_ok (m_job); trip++)
    {
      edge from = trip ? loop_latch_edge (loop) : loop_preheader_edge (loop);
      std::vector<value> values;
      for (gphi *phi : phis)
        values.push_back (operand (PHI_ARG_DEF_FROM_EDGE (phi, from)));
      for (size_t i = 0; i < phis.size (); i++)
        m_values[gimple_phi_result (phis[i])] = values[i];
      pass_over pass = { loop, m_flow.nodes (loop), {}, {} };
      lift_nodes (pass, guard, exit, trip == trips);
    }
  outer.branches[exit] = expr_bool (m_ir, true);
}

static const char *
name_of (tree ssa)
{
  return SSA_NAME_IDENTIFIER (ssa)
             ? IDENTIFIER_POINTER (SSA_NAME_IDENTIFIER (ssa))
             : "t";
}

void
lifter::lift_loop (pass_over &outer, class loop *loop)
{
  std::vector<edge> exits = m_flow.ways_on (loop->header, outer.level);
  gimple *test = exits.empty ()
                     ? nullptr
                     : gsi_stmt (gsi_last_nondebug_bb (exits[0]->src));
  if (!test)
    return refuse (REASON_TRIP_COUNT);
  enter (test);
  if (loop->num_nodes > max_blocks)
    return void (decline_over (m_job, m_origin, max_blocks,
                               "basic blocks in one loop"));

  make_members_set ();
  region_loop *lifted = add_step (STEP_LOOP, m_guard)->loop;
  std::vector<gphi *> phis = real_phis (loop->header);
  for (gphi *phi : phis)
    {
      if (SSA_NAME_OCCURS_IN_ABNORMAL_PHI (gimple_phi_result (phi)))
        return refuse (REASON_SETJMP);
      value initial
          = operand (PHI_ARG_DEF_FROM_EDGE (phi, loop_preheader_edge (loop)));
      value &var = m_values[gimple_phi_result (phi)] = value ();
      for (expr *part : { initial.real, initial.imaginary })
        if (part)
          {
            note_escapes (part);
            expr *&slot = var.real ? var.imaginary : var.real;
            slot = ir_new_var (m_ir, VAR_SCALAR, part->type,
                               name_of (gimple_phi_result (phi)));
            name_after (slot, gimple_phi_result (phi), slot != var.real);
            VEC_PUSH (m_job->arena, lifted->carried,
                      carried{ slot, part, nullptr });
          }
    }

  step_vec *outer_steps = m_steps;
  class loop *outer_loop = m_loop;
  m_steps = &lifted->body;
  m_loop = loop;
  pass_over pass = { loop, m_flow.nodes (loop), {}, {} };
  lift_nodes (pass, expr_bool (m_ir, true));
  m_steps = outer_steps;
  m_loop = outer_loop;
  if (!job_ok (m_job))
    return;

  lifted->again = taking (pass, loop_latch_edge (loop), loop->header);
  if (expr_is (lifted->again, false))
    return refuse (REASON_TRIP_COUNT);
  carried *at = lifted->carried.at;
  for (gphi *phi : phis)
    {
      value next
          = operand (PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (loop)));
      for (expr *part : { next.real, next.imaginary })
        if (part)
          note_escapes ((at++)->next = part);
    }
  for (edge e : exits)
    outer.branches[e] = exits.size () == 1 ? expr_bool (m_ir, true)
                                           : taking (pass, e, loop->header);
}

bool
is_used_after (const span &span, use_operand_p use)
{
  basic_block bb = gimple_bb (USE_STMT (use));
  if (gphi *phi = dyn_cast<gphi *> (USE_STMT (use)))
    bb = gimple_phi_arg_edge (phi, PHI_ARG_INDEX_FROM_USE (use))->src;
  std::vector<basic_block> exits = span.exits ();
  while (!std::count (exits.begin (), exits.end (), bb) && !span.contains (bb)
         && single_pred_p (bb))
    bb = single_pred (bb);
  return !span.contains (bb);
}

/* Return a new output called NAME, which is set to E.  */
expr *
lifter::add_output (expr *e, const char *name)
{
  expr *output = ir_new_var (m_ir, VAR_SCALAR, e->type, name);
  note_escapes (e);
  step_append_assign (m_steps, NO_ORIGIN, m_guard, output, e);
  VEC_PUSH (m_job->arena, m_region->outputs, output);
  return output;
}

void
lifter::add_output (tree name, value v, basic_block exit)
{
  m_bindings.outputs.push_back (name);
  m_bindings.destinations.push_back (exit);
  for (expr *part : { v.real, v.imaginary })
    if (part)
      name_after (add_output (part, name_of (name)), name, part != v.real);
}

/* Add the outputs that the code from EXIT on needs.  */
void
lifter::lift_outputs (const pass_over &pass, basic_block exit)
{
  for (gphi *phi : real_phis (exit))
    add_output (gimple_phi_result (phi), merge (pass, phi, pass.nodes[0]),
                exit);

  std::vector<tree> names;
  for (const auto &entry : m_values)
    {
      tree name = entry.first;
      basic_block bb = gimple_bb (SSA_NAME_DEF_STMT (name));
      if (!bb || !m_span.contains (bb)
          || !dominated_by_p (CDI_DOMINATORS, exit, bb))
        continue;
      imm_use_iterator iterator;
      use_operand_p use;
      bool is_live = false;
      FOR_EACH_IMM_USE_FAST (use, iterator, name)
        is_live |= !is_gimple_debug (USE_STMT (use))
                   && is_used_after (m_span, use);
      if (is_live)
        names.push_back (name);
    }
  std::sort (names.begin (), names.end (), [] (tree a, tree b) {
    return SSA_NAME_VERSION (a) < SSA_NAME_VERSION (b);
  });
  for (tree name : names)
    add_output (name, m_values[name], exit);
}

void
lifter::lift_outputs (const pass_over &pass)
{
  std::vector<basic_block> exits = m_span.exits ();
  expr *always = expr_bool (m_ir, true), *way = expr_index (m_ir, 0);
  for (size_t i = 0; i < exits.size (); i++)
    {
      m_guard = expr_bool (m_ir, exits.size () == 1);
      for (edge e : exits[i]->preds)
        if (exits.size () > 1)
          m_guard = expr_or (m_guard, taking (pass, e, pass.nodes[0]));
      way = expr_select (m_guard, expr_index (m_ir, i), way);
      lift_outputs (pass, exits[i]);
    }
  m_guard = always;
  if (exits.size () > 1)
    add_output (way, "exit");
}

region *
lifter::lift ()
{
  if (gcall *call = inexact_call_around (m_span.first, m_job->target))
    {
      enter (call);
      refuse (REASON_VECTOR_MATH);
    }
  survey_stores ();
  pass_over pass = { loop_outer (m_span.first), m_span.nodes, {}, {} };
  lift_nodes (pass, m_guard);
  m_origin = NO_ORIGIN;
  if (job_ok (m_job))
    lift_outputs (pass);
  FOR_EACH (step, m_region->body)
    VEC_PUSH (m_job->arena, m_prelude, step);
  m_region->body = m_prelude;
  return job_ok (m_job) ? m_region : nullptr;
}

/* Tell each input of REGION that was loaded through another where from.  */
static void
trace_inputs (region *region, const bindings &bindings)
{
  const std::vector<tree> &inputs = bindings.inputs;
  for (size_t i = 0; i < inputs.size (); i++)
    {
      if (TREE_CODE (inputs[i]) != SSA_NAME
          || !gimple_assign_load_p (SSA_NAME_DEF_STMT (inputs[i])))
        continue;
      poly_int64 offset;
      HOST_WIDE_INT bytes;
      tree base = get_addr_base_and_unit_offset (
          gimple_assign_rhs1 (SSA_NAME_DEF_STMT (inputs[i])), &offset);
      if (!base || TREE_CODE (base) != MEM_REF || !offset.is_constant (&bytes))
        continue;
      for (size_t k = 0; k < inputs.size (); k++)
        if (inputs[k] == TREE_OPERAND (base, 0))
          region->inputs.at[i]->var->loaded_from = expr_plus (
              region->inputs.at[k],
              uint64_t (bytes) + TREE_INT_CST_LOW (TREE_OPERAND (base, 1)));
    }
}

region *
lift_region (job *job, const flow &flow, const span &span, bindings &result)
{
  std::unique_ptr<class flow> narrowed;
  if (!span.avoided.empty () || span.is_led_by_data)
    narrowed.reset (new class flow (flow));
  if (span.is_led_by_data)
    narrowed->follow_exits (span.first);
  for (edge e : span.avoided)
    narrowed->avoid (e);

  residences known;
  for (;;)
    {
      result = bindings ();
      result.is_speculative = !span.avoided.empty ();
      lifter lifter (job, narrowed ? *narrowed : flow, span, result, known);
      region *region = lifter.lift ();
      if (region && lifter.must_retry)
        continue;
      if (region && may_spoil_sibling_calls (result, job->options))
        {
          decline_because (
              job, REASON_CALL, NO_ORIGIN,
              { "its function is recursive, and a kernel could prevent a "
                "sibling call",
                nullptr, "move the nest to a noinline function of its own" });
          return nullptr;
        }
      if (region)
        trace_inputs (region, result);
      return region;
    }
}

}

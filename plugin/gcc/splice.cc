/* Calling a kernel in front of the loops that it replaces:

       if (gate && kernel (inputs, &outputs))
         goto exit;
       the original loops;
     exit:  */

#include "gcc/splice.h"

#include "gcc/dispatch.h"
#include "gcc/lift.h"
#include "gcc/lower.h"

#include "gimplify-me.h"
#include "tree-into-ssa.h"

namespace polyopt
{

std::vector<gimple *>
stale_debug_uses (const span &span, const bindings &bindings)
{
  std::vector<gimple *> stale;
  unsigned i;
  tree name;
  if (MAY_HAVE_DEBUG_BIND_STMTS)
    FOR_EACH_SSA_NAME (i, name, cfun)
      {
        basic_block bb = gimple_bb (SSA_NAME_DEF_STMT (name));
        if (!bb || !span.contains (bb)
            || std::count (bindings.outputs.begin (), bindings.outputs.end (),
                           name))
          continue;
        imm_use_iterator iterator;
        use_operand_p use;
        FOR_EACH_IMM_USE_FAST (use, iterator, name)
          if (gimple_debug_bind_p (USE_STMT (use))
              && is_used_after (span, use))
            stale.push_back (USE_STMT (use));
      }
  return stale;
}

namespace
{

/* Appends statements to one block.  */
class block_writer
{
public:
  block_writer (basic_block bb, location_t location)
      : m_gsi (gsi_last_bb (bb)), m_location (location)
  {
  }

  void
  add (gimple *stmt)
  {
    gimple_set_location (stmt, m_location);
    gsi_insert_after (&m_gsi, stmt, GSI_NEW_STMT);
  }

  tree
  evaluate (tree t)
  {
    return force_gimple_operand_gsi (&m_gsi, t, true, NULL_TREE, false,
                                     GSI_CONTINUE_LINKING);
  }

  void
  branch_on (tree test)
  {
    add (gimple_build_cond (NE_EXPR, test, boolean_false_node, NULL_TREE,
                            NULL_TREE));
  }

private:
  gimple_stmt_iterator m_gsi;
  location_t m_location;
};

}

static tree
input_value (block_writer &writer, const kernel *kernel,
             const bindings &bindings, int i)
{
  tree input = bindings.inputs[i];
  if (TREE_CODE (input) == ADDR_EXPR && DECL_P (TREE_OPERAND (input, 0)))
    {
      TREE_ADDRESSABLE (TREE_OPERAND (input, 0)) = 1;
      recompute_tree_invariant_for_addr_expr (input);
    }
  return writer.evaluate (fold_convert (
      lower_type (kernel->inputs.at[i]->type), unshare_expr (input)));
}

static tree
gate_value (block_writer &writer, const expr *e, const kernel *kernel,
            const bindings &bindings)
{
  if (e->op == OP_VAR)
    return input_value (
        writer, kernel, bindings,
        int (std::find (kernel->inputs.at,
                        kernel->inputs.at + kernel->inputs.n, e)
             - kernel->inputs.at));
  tree args[MAX_OPERANDS];
  for (int i = 0; i < e->n_args; i++)
    args[i] = gate_value (writer, e->arg[i], kernel, bindings);
  if (e->op != OP_SELECT)
    return writer.evaluate (lower_operation (e, args, bindings));
  tree result = make_ssa_name (lower_type (e->type));
  writer.add (
      gimple_build_assign (result, COND_EXPR, args[0], args[1], args[2]));
  return result;
}

/* Make BB, which ends in a test, go to TAKEN with PROBABILITY if that holds,
   and otherwise on as before.  */
static edge
add_branch (basic_block bb, basic_block taken, profile_probability probability)
{
  edge fallthrough = single_succ_edge (bb);
  fallthrough->flags
      = (fallthrough->flags & ~EDGE_FALLTHRU) | EDGE_FALSE_VALUE;
  fallthrough->probability = probability.invert ();
  edge e = make_edge (bb, taken, EDGE_TRUE_VALUE);
  e->probability = probability;
  taken->count = e->count ();
  return e;
}

static basic_block
new_block_after (basic_block bb)
{
  basic_block created = create_empty_bb (bb);
  add_bb_to_loop (created, bb->loop_father);
  return created;
}

/* Read the outputs from SLOTS at the end of DONE, and pass them on along
   it.  */
static void
pass_outputs (edge done, const std::vector<tree> &slots,
              const bindings &bindings, location_t location)
{
  block_writer writer (done->src, location);
  auto slot = slots.begin ();
  for (tree name : bindings.outputs)
    {
      tree type = TREE_TYPE (name);
      bool is_complex = TREE_CODE (type) == COMPLEX_TYPE;
      tree result
          = fold_convert (is_complex ? TREE_TYPE (type) : type, *slot++);
      if (is_complex)
        result = build2 (COMPLEX_EXPR, type, result,
                         fold_convert (TREE_TYPE (type), *slot++));
      result = writer.evaluate (result);

      gphi *phi = dyn_cast<gphi *> (SSA_NAME_DEF_STMT (name));
      if (phi && gimple_bb (phi) == done->dest)
        add_phi_arg (phi, result, done, UNKNOWN_LOCATION);
      else
        {
          gassign *copy = gimple_build_assign (make_ssa_name (type), result);
          writer.add (copy);
          tree placeholder = gimple_assign_lhs (copy);
          create_new_def_for (name, copy, gimple_assign_lhs_ptr (copy));
          release_ssa_name (placeholder);
        }
    }
  if (gphi *memory = get_virtual_phi (done->dest))
    add_phi_arg (memory, gimple_vop (cfun), done, UNKNOWN_LOCATION);
}

/* Return the function, or a pointer to it, that is to be called.  */
static tree
choose_kernel (block_writer &writer, versions kernels)
{
  if (!kernels.wide || !kernels.own)
    return kernels.own ? kernels.own : kernels.wide;
  tree test = writer.evaluate (build_processor_test ());
  tree wide = build_fold_addr_expr (kernels.wide),
       chosen = make_ssa_name (TREE_TYPE (wide));
  writer.add (gimple_build_assign (chosen, COND_EXPR, test, wide,
                                   build_fold_addr_expr (kernels.own)));
  return chosen;
}

void
splice_kernel (edge entry, basic_block exit, versions kernels,
               const outcome &outcome, const bindings &bindings,
               location_t location)
{
  const kernel *kernel = outcome.kernel;
  basic_block gate = split_edge (entry),
              original = split_edge (single_succ_edge (gate));
  basic_block call = new_block_after (gate), done = new_block_after (call);

  /* The original loops keep their counts, so that GCC treats them as
     before.  */
  block_writer gate_writer (gate, location);
  gate_writer.branch_on (
      gate_value (gate_writer, outcome.gate, kernel, bindings));
  add_branch (gate, call, profile_probability::very_unlikely ());
  make_single_succ_edge (call, original, EDGE_FALLTHRU);
  if (!kernels.own)
    {
      basic_block test = call;
      block_writer test_writer (test, location);
      test_writer.branch_on (test_writer.evaluate (build_processor_test ()));
      call = new_block_after (test);
      add_branch (test, call, profile_probability::very_likely ());
      make_single_succ_edge (call, original, EDGE_FALLTHRU);
    }

  block_writer writer (call, location);
  auto_vec<tree> args;
  std::vector<tree> slots;
  for (int i = 0; i < kernel->inputs.n; i++)
    args.safe_push (input_value (writer, kernel, bindings, i));
  FOR_EACH (output, kernel->outputs)
    {
      slots.push_back (create_tmp_var (lower_type (output->type)));
      TREE_ADDRESSABLE (slots.back ()) = 1;
      args.safe_push (build_fold_addr_expr (slots.back ()));
    }
  gcall *stmt = gimple_build_call_vec (choose_kernel (writer, kernels), args);
  gimple_call_set_nothrow (stmt, true);
  gimple_call_set_lhs (stmt, make_ssa_name (boolean_type_node));
  writer.add (stmt);
  writer.branch_on (gimple_call_lhs (stmt));
  add_branch (call, done, profile_probability::even ());
  pass_outputs (make_single_succ_edge (done, exit, EDGE_FALLTHRU), slots,
                bindings, location);
}

}

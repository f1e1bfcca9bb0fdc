/* Calling a kernel in front of the loops that it replaces:

       if (gate && kernel (inputs, &outputs))
         goto exit;
       the original loops;
     exit:  */

#include "gcc/splice.h"

#include "gcc/builder.h"
#include "gcc/lift.h"
#include "gcc/names.h"

#include "gimplify-me.h"
#include "tree-into-ssa.h"
#include "tree-ssa.h"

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

site
find_site (const span &span)
{
  site site = { loop_preheader_edge (span.first),
                {},
                span.exits (),
                loop_location (span.first) };
  for (edge e : span.exit->preds)
    if (span.contains (e->src))
      site.exits.push_back (e);
  return site;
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

  /* A variable that is still alive would prevent sibling calls.  */
  void
  end_life (tree var)
  {
    add (gimple_build_assign (var, build_clobber (TREE_TYPE (var))));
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

/* Return E, a part of the gate.  The source may not compute it, so its
   integers wrap: GCC would take an overflow to bound the loops around.  */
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
  expr wrapping = *e;
  if (e->type.kind == KIND_SIGNED)
    wrapping.type.kind = KIND_WRAPPING;
  if (e->op != OP_SELECT)
    return writer.evaluate (lower_operation (&wrapping, args, bindings));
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

/* Pass on along DONE those of the kernel's VALUES that its destination needs.
 */
static void
pass_outputs (edge done, const std::vector<tree> &values,
              const bindings &bindings, location_t location)
{
  block_writer writer (done->src, location);
  auto value = values.begin ();
  for (size_t i = 0; i < bindings.outputs.size (); i++)
    {
      tree name = bindings.outputs[i], type = TREE_TYPE (name);
      bool is_complex = TREE_CODE (type) == COMPLEX_TYPE;
      tree result
          = fold_convert (is_complex ? TREE_TYPE (type) : type, *value++);
      if (is_complex)
        result = build2 (COMPLEX_EXPR, type, result,
                         fold_convert (TREE_TYPE (type), *value++));
      if (bindings.destinations[i] != done->dest)
        continue;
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

/* Go on from BB to the exit of SITE that the last of VALUES numbers.  */
static void
go_to_exit (basic_block bb, const site &site, const std::vector<tree> &values,
            const bindings &bindings)
{
  std::vector<basic_block> from = { bb };
  for (size_t i = 1; i < site.destinations.size (); i++)
    {
      basic_block test = from[0];
      from[0] = new_block_after (test);
      from.push_back (new_block_after (test));
      block_writer writer (test, site.location);
      writer.branch_on (writer.evaluate (
          build2 (EQ_EXPR, boolean_type_node, values.back (),
                  build_int_cst (TREE_TYPE (values.back ()), i))));
      make_single_succ_edge (test, from[0], EDGE_FALLTHRU);
      add_branch (test, from[i], profile_probability::even ());
      from[0]->count = single_pred_edge (from[0])->count ();
    }
  for (size_t i = 0; i < from.size (); i++)
    pass_outputs (
        make_single_succ_edge (from[i], site.destinations[i], EDGE_FALLTHRU),
        values, bindings, site.location);
}

/* Return the address of the best of KERNELS, given that the least can run.  */
static tree
choose_kernel (block_writer &writer, versions kernels)
{
  tree chosen = NULL_TREE;
  for (int level = 0; level < ISA_LEVELS; level++)
    if (kernels.at[level] && !chosen)
      chosen = build_fold_addr_expr (kernels.at[level]);
    else if (kernels.at[level])
      {
        tree test = writer.evaluate (build_processor_test (isa_level (level))),
             better = make_ssa_name (TREE_TYPE (chosen));
        writer.add (gimple_build_assign (
            better, COND_EXPR, test, build_fold_addr_expr (kernels.at[level]),
            chosen));
        chosen = better;
      }
  return chosen;
}

/* Return word number I of RECORD, as a TYPE.  */
static tree
record_word (tree record, int i, tree type)
{
  tree any = build_pointer_type_for_mode (char_type_node, ptr_mode, true);
  return build2 (MEM_REF, type, build_fold_addr_expr (record),
                 build_int_cst (any, i * sizeof (int64_t)));
}

/* Have WRITER put the buffers of BINDINGS on the stack, and their addresses in
   ARGS.  Return the call that releases them, or null if there are none.  */
static gcall *
allocate_buffers (block_writer &writer, const bindings &bindings,
                  vec<tree> &args)
{
  if (bindings.buffers.empty ())
    return nullptr;
  tree level = writer.evaluate (
      build_call_expr (builtin_decl_implicit (BUILT_IN_STACK_SAVE), 0));
  for (const bindings::buffer &buffer : bindings.buffers)
    {
      gcall *call = gimple_build_call (
          builtin_decl_explicit (BUILT_IN_ALLOCA_WITH_ALIGN), 2,
          size_int (buffer.bytes), size_int (buffer.alignment_bits));
      args[buffer.input] = make_ssa_name (ptr_type_node);
      gimple_call_set_lhs (call, args[buffer.input]);
      gimple_call_set_alloca_for_var (call, true);
      notice_special_calls (call);
      writer.add (call);
    }
  return gimple_build_call (builtin_decl_implicit (BUILT_IN_STACK_RESTORE), 1,
                            level);
}

/* A kernel takes a variable that was never set for zero.  Have the phis that
   lead to VALUE do the same.  SEEN has those that are done.  */
static void
define_through_phis (tree value, std::set<gphi *> &seen)
{
  gphi *phi = TREE_CODE (value) == SSA_NAME
                  ? dyn_cast<gphi *> (SSA_NAME_DEF_STMT (value))
                  : nullptr;
  if (!phi || !seen.insert (phi).second)
    return;
  for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
    {
      tree arg = gimple_phi_arg_def (phi, i);
      if (arg && TREE_CODE (arg) == SSA_NAME
          && ssa_undefined_value_p (arg, false)
          && !SSA_NAME_OCCURS_IN_ABNORMAL_PHI (arg))
        SET_PHI_ARG_DEF (phi, i, build_zero_cst (TREE_TYPE (arg)));
      else if (arg)
        define_through_phis (arg, seen);
    }
}

/* Return the parts of the outputs that the original loops leave on EXIT.  */
static std::vector<tree>
original_outputs (edge exit, const bindings &bindings)
{
  std::vector<tree> parts;
  std::set<gphi *> seen;
  for (tree name : bindings.outputs)
    {
      gphi *phi = dyn_cast<gphi *> (SSA_NAME_DEF_STMT (name));
      tree type = TREE_TYPE (name);
      if (phi && gimple_bb (phi) == exit->dest)
        name = unshare_expr (PHI_ARG_DEF_FROM_EDGE (phi, exit));
      define_through_phis (name, seen);
      if (TREE_CODE (name) == SSA_NAME && ssa_undefined_value_p (name, false))
        name = build_zero_cst (type);
      if (TREE_CODE (type) != COMPLEX_TYPE)
        parts.push_back (name);
      else
        for (tree_code part : { REALPART_EXPR, IMAGPART_EXPR })
          parts.push_back (fold_build1 (part, TREE_TYPE (type), name));
    }
  return parts;
}

/* Return the last input of KERNEL, which compares itself with the loops of
   SITE as codegen/compare.h says.  Have WRITER clear it, and those loops end
   by filling in their outputs and asking for the verdict.  */
static tree
add_comparison (block_writer &writer, const site &site, const kernel *kernel,
                const bindings &bindings)
{
  tree record = create_tmp_var (build_array_type_nelts (
      build_nonstandard_integer_type (64, 0), kernel->outputs.n + 1));
  TREE_ADDRESSABLE (record) = 1;
  writer.add (gimple_build_assign (record_word (record, 0, ptr_type_node),
                                   null_pointer_node));
  for (edge exit : site.exits)
    {
      std::vector<tree> outputs = original_outputs (exit, bindings);
      block_writer end (split_edge (exit), site.location);
      for (int i = 0; i < kernel->outputs.n; i++)
        {
          tree type = lower_type (slot_type (kernel->outputs.at[i]->type));
          end.add (gimple_build_assign (
              record_word (record, i + 1, type),
              end.evaluate (fold_convert (type, outputs[i]))));
        }
      end.add (gimple_build_call (
          library_function ("polyopt_compare_close", void_type_node,
                            ptr_type_node),
          1, end.evaluate (record_word (record, 0, ptr_type_node))));
      end.end_life (record);
    }
  return build_fold_addr_expr (record);
}

edge
splice_kernel (const site &site, versions kernels, const outcome &outcome,
               const bindings &bindings)
{
  const kernel *kernel = outcome.kernel;
  location_t location = site.location;
  basic_block gate = split_edge (site.entry),
              original = split_edge (single_succ_edge (gate));
  basic_block call = new_block_after (gate), done = new_block_after (call);

  /* The original loops keep their counts, so that GCC treats them as
     before.  */
  block_writer gate_writer (gate, location);
  int n_inputs = int (bindings.inputs.size ());
  tree record = kernel->inputs.n > n_inputs
                    ? add_comparison (gate_writer, site, kernel, bindings)
                    : NULL_TREE;
  gate_writer.branch_on (
      gate_value (gate_writer, outcome.gate, kernel, bindings));
  add_branch (gate, call, profile_probability::very_unlikely ());
  make_single_succ_edge (call, original, EDGE_FALLTHRU);
  if (!kernels.at[ISA_OWN])
    {
      basic_block test = call;
      block_writer test_writer (test, location);
      test_writer.branch_on (
          test_writer.evaluate (build_processor_test (ISA_AVX2)));
      call = new_block_after (test);
      add_branch (test, call, profile_probability::very_likely ());
      make_single_succ_edge (call, original, EDGE_FALLTHRU);
    }

  block_writer writer (call, location);
  auto_vec<tree> args;
  std::vector<tree> slots;
  for (int i = 0; i < n_inputs; i++)
    args.safe_push (input_value (writer, kernel, bindings, i));
  gcall *release = allocate_buffers (writer, bindings, args);
  if (record)
    args.safe_push (record);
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
  if (release)
    writer.add (release);
  std::vector<tree> outputs;
  for (tree slot : slots)
    {
      outputs.push_back (writer.evaluate (slot));
      writer.end_life (slot);
    }
  writer.branch_on (gimple_call_lhs (stmt));
  edge on = add_branch (call, done, profile_probability::even ());
  if (record)
    block_writer (done, location).end_life (TREE_OPERAND (record, 0));
  go_to_exit (done, site, outputs, bindings);
  return on;
}

}

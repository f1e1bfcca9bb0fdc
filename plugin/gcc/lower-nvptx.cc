/* Lowering a launch to a function for the offload compiler.

   GCC compiles every such function for the host as well, so it has two bodies
   that differ only in a few primitives.  On the GPU those are inline PTX.  On
   the host they come from the frame, which lets a test run it there.  */

#include "gcc/builder.h"
#include "gcc/nvptx.h"

#include "internal-fn.h"

namespace polyopt
{

namespace
{

class offloaded_builder : public function_builder
{
public:
  offloaded_builder (const kernel *function, const bindings &bindings,
                     tree decl, bool may_contract)
      : function_builder (function, bindings, decl, {}),
        m_may_contract (may_contract)
  {
  }

private:
  void add_body () override;
  tree operation (const expr *e, const tree *args) override;
  tree library_call (const expr *call, tree result) override;
  void add_barrier () override;

  tree add_ptx (const std::string &text, tree result, int n_args = 0,
                const tree *args = nullptr);
  tree instruction (std::string text, const expr *e, const tree *args);
  tree frame_field (size_t offset, tree type);

  bool m_may_contract, m_is_on_gpu = false;
};

tree
c_string (const std::string &text)
{
  return build_string (int (text.size ()) + 1, text.c_str ());
}

tree
asm_operand (const char *constraint, tree value, tree rest)
{
  return tree_cons (build_tree_list (NULL_TREE, c_string (constraint)), value,
                    rest);
}

/* Add TEXT, and return a variable of type RESULT that it sets from ARGS.  If
   it has no arguments, it must stay where it is.  If it has no result, it must
   keep accesses from crossing it.  */
tree
offloaded_builder::add_ptx (const std::string &text, tree result, int n_args,
                            const tree *args)
{
  tree var = result ? new_variable (result) : NULL_TREE, inputs = NULL_TREE;
  for (int i = n_args - 1; i >= 0; i--)
    inputs = asm_operand ("r", hold (args[i]), inputs);
  tree stmt = build5 (
      ASM_EXPR, void_type_node, c_string (text),
      var ? asm_operand ("=r", var, NULL_TREE) : NULL_TREE, inputs,
      var ? NULL_TREE : build_tree_list (NULL_TREE, c_string ("memory")),
      NULL_TREE);
  ASM_VOLATILE_P (stmt) = n_args == 0;
  TREE_SIDE_EFFECTS (stmt) = 1;
  add (stmt);
  return var;
}

/* Return E, which has ARGS, by TEXT as nvptx_instruction gives it.  */
tree
offloaded_builder::instruction (std::string text, const expr *e,
                                const tree *args)
{
  for (size_t at; (at = text.find ('$')) != std::string::npos;)
    text.replace (at, 1, std::to_string (e->arg[0]->type.bits));
  return add_ptx (text, lower_type (e->type), e->n_args, args);
}

tree
offloaded_builder::frame_field (size_t offset, tree type)
{
  return fold_convert (type,
                       value (field_at (m_kernel->inputs.at[0], offset)));
}

tree
offloaded_builder::operation (const expr *e, const tree *args)
{
  /* The driver fuses any product that does not name its rounding.  */
  if (m_is_on_gpu && e->op == OP_MUL && e->type.kind == KIND_REAL
      && !m_may_contract)
    return instruction ("mul.rn.f$ %0, %1, %2;", e, args);
  if (m_is_on_gpu && e->op == OP_CALL && nvptx_instruction (e))
    return instruction (nvptx_instruction (e), e, args);

  /* Buffers are aligned, and a GPU would otherwise read them by the byte.  */
  tree result = function_builder::operation (e, args);
  if (e->op == OP_LOAD)
    TREE_TYPE (result) = lower_type (e->type);
  return result;
}

tree
offloaded_builder::library_call (const expr *call, tree result)
{
  std::string name = call->callee->name;
  if (name == NVPTX_BLOCK)
    return m_is_on_gpu ? add_ptx ("mov.u32 %0, %%ctaid.x;", result)
                       : frame_field (offsetof (polyopt_frame, block), result);
  if (name == NVPTX_THREAD)
    return m_is_on_gpu
               ? add_ptx ("mov.u32 %0, %%tid.x;", result)
               : frame_field (offsetof (polyopt_frame, thread), result);
  if (name == NVPTX_SHARED)
    return m_is_on_gpu
               ? add_ptx ("{ .shared .align 16 .b8 tiles["
                              + std::to_string (call->arg[0]->value)
                              + "]; cvta.shared.u64 %0, tiles; }",
                          result)
               : frame_field (offsetof (polyopt_frame, shared), result);

  /* The round trip shows the driver which memory this is.  */
  gcc_assert (name == NVPTX_GLOBAL);
  tree pointer = value (call->arg[0]);
  return m_is_on_gpu
             ? add_ptx ("cvta.to.global.u64 %0, %1; cvta.global.u64 %0, %0;",
                        result, 1, &pointer)
             : pointer;
}

void
offloaded_builder::add_barrier ()
{
  if (m_is_on_gpu)
    add_ptx ("barrier.sync 0;", NULL_TREE);
  else
    {
      tree type = build_pointer_type (
          build_function_type_list (void_type_node, NULL_TREE));
      tree call = build_call_nary (
          void_type_node,
          hold (frame_field (offsetof (polyopt_frame, barrier), type)), 0);
      TREE_NOTHROW (call) = 1;
      add (call);
    }

  /* Threads that reached different copies would no longer run in step.  */
  add (build_call_expr_internal_loc (
      m_location, IFN_UNIQUE, void_type_node, 1,
      build_int_cst (integer_type_node, IFN_UNIQUE_UNSPEC)));
}

void
offloaded_builder::add_body ()
{
  auto is_nonzero = [&] (tree t) {
    return build2 (NE_EXPR, boolean_type_node, hold (t),
                   build_zero_cst (TREE_TYPE (t)));
  };
  tree on_host = nested ([&] {
    tree is_emulated = is_nonzero (
        frame_field (offsetof (polyopt_frame, barrier), ptr_type_node));
    add_if (is_emulated, nested ([&] { add_block (m_kernel->body); }));
  });
  m_is_on_gpu = true;
  tree is_gpu = is_nonzero (build_call_expr_internal_loc (
      m_location, IFN_GOMP_USE_SIMT, integer_type_node, 0));
  add_if (is_gpu, nested ([&] { add_block (m_kernel->body); }), on_host);
}

}

tree
build_offloaded (const kernel *function, const bindings &bindings, tree decl,
                 bool may_contract)
{
  add_attribute (decl, "kernel");
  return offloaded_builder (function, bindings, decl, may_contract).build ();
}

}

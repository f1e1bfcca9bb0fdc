/* Lowering a launch to a function for the offload compiler.

   Its primitives are inline PTX.  GCC compiles every such function for the
   host as well, where it is empty.  */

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
  void add_store (const expr *load, tree address, tree from) override;
  void add_barrier () override;

  tree add_ptx (const std::string &text, tree result,
                const std::vector<tree> &args = {}, bool is_pure = false);
  std::string access_suffixes (const expr *load, bool is_constant) const;
  std::string memory_operand (const expr *load, const char *name,
                              tree &address);
  tree instruction (std::string text, const expr *e, const tree *args);

  bool m_may_contract;

  /* By the number of an expression: its first operand, as last evaluated.  */
  std::map<int, tree> m_operands;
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

/* Add TEXT, and return a variable of type RESULT, if any, that it sets from
   ARGS.  Unless it IS_PURE, it keeps its place among the others.  */
tree
offloaded_builder::add_ptx (const std::string &text, tree result,
                            const std::vector<tree> &args, bool is_pure)
{
  tree var = result ? new_variable (result) : NULL_TREE, inputs = NULL_TREE;
  for (tree arg : args)
    inputs = asm_operand ("r", hold (arg), inputs);
  tree stmt = build5 (ASM_EXPR, void_type_node, c_string (text),
                      var ? asm_operand ("=r", var, NULL_TREE) : NULL_TREE,
                      nreverse (inputs), NULL_TREE, NULL_TREE);
  ASM_VOLATILE_P (stmt) = !is_pure;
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
  return add_ptx (text, lower_type (e->type), { args, args + e->n_args },
                  true);
}

/* Return the suffixes of an instruction that accesses what LOAD names.  GCC's
   own accesses never say which memory they mean, and so are slower.  */
std::string
offloaded_builder::access_suffixes (const expr *load, bool is_constant) const
{
  return std::string (address_base (load->arg[0]) == m_kernel->shared
                          ? ".shared"
                      : is_constant ? ".global.nc"
                                    : ".global")
         + (load->type.kind == KIND_REAL ? ".f" : ".u")
         + std::to_string (load->type.bits);
}

bool
is_narrow_constant (const expr *e)
{
  return e->op == OP_CONST && e->value == int32_t (e->value);
}

/* Return the operand for LOAD, whose ADDRESS is to be in the register NAME.
   A constant displacement goes from there to the operand.  */
std::string
offloaded_builder::memory_operand (const expr *load, const char *name,
                                   tree &address)
{
  const expr *sum = load->arg[0];
  std::string text = std::string ("[") + name;
  if (sum->op != OP_ADD || !is_narrow_constant (sum->arg[1]))
    return text + "]";
  address = m_operands.at (sum->id);
  return text + "+" + std::to_string (sum->arg[1]->value) + "]";
}

bool
is_wide_product (const expr *e)
{
  return e->op == OP_MUL && same_type (e->type, INDEX_TYPE)
         && is_narrow_constant (e->arg[1]) && e->arg[0]->op == OP_CONVERT
         && same_type (e->arg[0]->arg[0]->type, NARROW_TYPE);
}

tree
offloaded_builder::operation (const expr *e, const tree *args)
{
  m_operands[e->id] = args[0];

  /* The driver fuses any product that does not name its rounding.  */
  if (e->op == OP_MUL && e->type.kind == KIND_REAL && !m_may_contract)
    return instruction ("mul.rn.f$ %0, %1, %2;", e, args);
  if (e->op == OP_CALL && nvptx_instruction (e))
    return instruction (nvptx_instruction (e), e, args);

  /* GCC would hand an asm the old register, whose type is wrong.  */
  if (e->op == OP_BITCAST
      && (e->type.kind == KIND_REAL) != (e->arg[0]->type.kind == KIND_REAL))
    return instruction ("mov.b$ %0, %1;", e, args);

  /* GCC would join two of these into a vadd, which a GPU only emulates.  */
  if ((e->op == OP_ADD || e->op == OP_SUB) && is_integer (e->type)
      && e->type.bits == 32 && e->arg[0]->op != OP_CONST
      && e->arg[1]->op != OP_CONST)
    return instruction (e->op == OP_ADD ? "add.u$ %0, %1, %2;"
                                        : "sub.u$ %0, %1, %2;",
                        e, args);

  /* And it would scale a narrow index by widening and shifting.  */
  if (is_wide_product (e))
    return add_ptx (
        "mul.wide.s32 %0, %1, " + std::to_string (e->arg[1]->value) + ";",
        lower_type (e->type), { m_operands.at (e->arg[0]->id) }, true);
  if (e->op != OP_LOAD)
    return function_builder::operation (e, args);

  /* What the launch only reads may be loaded early, and only once.  */
  const expr *base = address_base (e->arg[0]);
  bool is_constant
      = base != m_kernel->shared && !stores_to (&m_kernel->body, base);
  tree address = args[0];
  std::string place = memory_operand (e, "%1", address);
  return add_ptx ("ld" + access_suffixes (e, is_constant) + " %0, " + place
                      + ";",
                  lower_type (e->type), { address });
}

void
offloaded_builder::add_store (const expr *load, tree address, tree from)
{
  std::string place = memory_operand (load, "%0", address);
  add_ptx ("st" + access_suffixes (load, false) + " " + place + ", %1;",
           NULL_TREE, { address, from });
}

tree
offloaded_builder::library_call (const expr *call, tree result)
{
  std::string name = call->callee->name;
  if (name == NVPTX_BLOCK || name == NVPTX_THREAD)
    return add_ptx (std::string ("mov.u32 %0, %%")
                        + (name == NVPTX_BLOCK ? "ctaid." : "tid.")
                        + "xyz"[call->arg[0]->value] + ";",
                    result);
  if (name == NVPTX_SHARED)
    return add_ptx ("{ .shared .align 16 .b8 tiles["
                        + std::to_string (call->arg[0]->value)
                        + "]; mov.u64 %0, tiles; }",
                    result);

  gcc_assert (name == NVPTX_GLOBAL);
  return add_ptx ("cvta.to.global.u64 %0, %1;", result,
                  { value (call->arg[0]) }, true);
}

void
offloaded_builder::add_barrier ()
{
  add_ptx ("barrier.sync 0;", NULL_TREE);

  /* Threads that reached different copies would no longer run in step.  */
  add (build_call_expr_internal_loc (
      m_location, IFN_UNIQUE, void_type_node, 1,
      build_int_cst (integer_type_node, IFN_UNIQUE_UNSPEC)));
}

void
offloaded_builder::add_body ()
{
  tree is_gpu = hold (build_call_expr_internal_loc (
      m_location, IFN_GOMP_USE_SIMT, integer_type_node, 0));
  add_if (build2 (NE_EXPR, boolean_type_node, is_gpu, integer_zero_node),
          nested ([&] { add_block (m_kernel->body); }));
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

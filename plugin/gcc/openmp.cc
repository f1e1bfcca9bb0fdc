/* Lowering teams and worksharing loops to OpenMP constructs in GENERIC.

   The floating-point environment is read and written by instructions, because
   a program in C need not link libm.  It is one word, with the exceptions in
   the low half.  */

#include "gcc/openmp.h"

#include "context.h"
#include "pass_manager.h"

namespace polyopt
{

#if defined TARGET_SSE || defined AARCH64_FL_SIMD || defined TARGET_SVE
static const bool knows_environment = true;
#else
static const bool knows_environment = false;
#endif

bool
check_openmp ()
{
  if (!flag_openmp)
    error ("polyopt: %<parallel=openmp%> needs %<-fopenmp%>, when compiling "
           "and when linking");
  else if (!knows_environment)
    error ("polyopt: %<parallel=openmp%> needs x86 or AArch64; use "
           "%<parallel%> and %<-lpolyopt%> instead");
  return flag_openmp && knows_environment;
}

tree
openmp_builder::add_clause (tree *clauses, omp_clause_code code)
{
  tree clause = build_omp_clause (m_location, code);
  OMP_CLAUSE_CHAIN (clause) = *clauses;
  return *clauses = clause;
}

/* What is declared within the construct is private, and the rest is shared by
   default.  */
void
openmp_builder::add_team (const stmt *team)
{
  tree construct = make_node (OMP_PARALLEL);
  TREE_TYPE (construct) = void_type_node;
  FOR_EACH (var, team->shared)
    {
      tree clause = add_clause (&OMP_PARALLEL_CLAUSES (construct),
                                OMP_CLAUSE_REDUCTION);
      OMP_CLAUSE_DECL (clause) = variable (var);
      OMP_CLAUSE_REDUCTION_CODE (clause) = BIT_IOR_EXPR;
    }

  std::map<const expr *, tree> variables = m_variables;
  expr_vec assigned = {};
  list_targets (team, OP_VAR, &assigned);
  FOR_EACH (var, assigned)
    if (!expr_vec_has (&team->shared, var))
      m_variables.erase (var);
  tree locals = m_locals;
  m_locals = NULL_TREE;
  tree body = nested ([&] { add_block (team->body); });
  tree bind = build3 (BIND_EXPR, void_type_node, nreverse (m_locals), body,
                      make_node (BLOCK));
  TREE_SIDE_EFFECTS (bind) = TREE_SIDE_EFFECTS (construct) = 1;
  OMP_PARALLEL_BODY (construct) = bind;
  m_locals = locals;
  m_variables = variables;
  add (construct);
}

void
openmp_builder::add_workshare (const stmt *loop)
{
  int n = loop->ranges.n;
  tree construct = make_node (OMP_FOR);
  TREE_TYPE (construct) = void_type_node;
  TREE_SIDE_EFFECTS (construct) = 1;
  OMP_FOR_INIT (construct) = make_tree_vec (n);
  OMP_FOR_COND (construct) = make_tree_vec (n);
  OMP_FOR_INCR (construct) = make_tree_vec (n);
  for (int k = 0; k < n; k++)
    {
      const range &r = loop->ranges.at[k];
      tree var = variable (r.var), type = TREE_TYPE (var);
      TREE_VEC_ELT (OMP_FOR_INIT (construct), k)
          = build2 (MODIFY_EXPR, type, var, value (r.first));
      TREE_VEC_ELT (OMP_FOR_COND (construct), k)
          = build2 (LE_EXPR, boolean_type_node, var, value (r.last));
      TREE_VEC_ELT (OMP_FOR_INCR (construct), k) = build2 (
          MODIFY_EXPR, type, var,
          build2 (PLUS_EXPR, type, var, build_int_cst (type, r.step)));
    }

  tree *clauses = &OMP_FOR_CLAUSES (construct);
  add_clause (clauses, OMP_CLAUSE_NOWAIT);
  tree schedule = add_clause (clauses, OMP_CLAUSE_SCHEDULE);
  OMP_CLAUSE_SCHEDULE_KIND (schedule) = OMP_CLAUSE_SCHEDULE_STATIC;
  OMP_CLAUSE_SCHEDULE_CHUNK_EXPR (schedule) = integer_one_node;
  if (n > 1)
    {
      tree collapse = add_clause (clauses, OMP_CLAUSE_COLLAPSE);
      OMP_CLAUSE_COLLAPSE_EXPR (collapse)
          = build_int_cst (integer_type_node, n);
    }
  OMP_FOR_BODY (construct) = nested ([&] { add_block (loop->body); });
  add (construct);
}

static tree
asm_string (const char *text)
{
  return build_string (int (strlen (text)) + 1, text);
}

/* Add the instructions TEXT, with one OPERAND.  No call moves past them.  */
void
openmp_builder::add_asm (const char *text, const char *constraint,
                         tree operand)
{
  bool is_output = *constraint == '=';
  TREE_ADDRESSABLE (operand) = strchr (constraint, 'm') != nullptr;
  tree list = build_tree_list (
      build_tree_list (NULL_TREE, asm_string (constraint)), operand);
  tree stmt
      = build5 (ASM_EXPR, void_type_node, asm_string (text),
                is_output ? list : NULL_TREE, is_output ? NULL_TREE : list,
                build_tree_list (NULL_TREE, asm_string ("memory")), NULL_TREE);
  ASM_VOLATILE_P (stmt) = TREE_SIDE_EFFECTS (stmt) = 1;
  add (stmt);
}

static tree
word (tree t)
{
  return fold_convert (uint64_type_node, t);
}

static tree
with_bits (tree_code code, tree t, uint64_t bits)
{
  return build2 (code, uint64_type_node, word (t),
                 build_int_cstu (uint64_type_node, bits));
}

static tree
either (tree a, tree b)
{
  return build2 (BIT_IOR_EXPR, uint64_type_node, a, b);
}

/* Return as a word the value of TYPE that the instruction TEXT writes.  */
tree
openmp_builder::read_register (const char *text, const char *constraint,
                               tree type)
{
  tree var = new_variable (type);
  add_asm (text, constraint, var);
  return word (var);
}

#ifdef TARGET_SSE

/* The word has the x87's control word above MXCSR.  The exceptions of both
   units have the same bits, and fetestexcept does not tell them apart.  */
static const uint64_t exceptions = 0x3f;

tree
openmp_builder::get_environment ()
{
  tree sse = read_register ("stmxcsr %0", "=m", uint32_type_node),
       status = read_register ("fnstsw %0", "=m", uint16_type_node),
       control = read_register ("fnstcw %0", "=m", uint16_type_node);
  return either (either (sse, with_bits (BIT_AND_EXPR, status, exceptions)),
                 with_bits (LSHIFT_EXPR, control, 32));
}

void
openmp_builder::set_environment (tree environment)
{
  add_asm ("fnclex\n\tfldcw %0", "m",
           hold (fold_convert (uint16_type_node,
                               with_bits (RSHIFT_EXPR, environment, 32))));
  add_asm ("ldmxcsr %0", "m",
           hold (fold_convert (uint32_type_node, environment)));
}

tree
openmp_builder::unmasked_traps ()
{
  const uint64_t masks = exceptions << 32 | exceptions << 7;
  return with_bits (BIT_XOR_EXPR,
                    with_bits (BIT_AND_EXPR, get_environment (), masks),
                    masks);
}

#else

/* The word has AArch64's FPCR above FPSR.  */

tree
openmp_builder::get_environment ()
{
  tree status = read_register ("mrs %0, fpsr", "=r", uint64_type_node),
       control = read_register ("mrs %0, fpcr", "=r", uint64_type_node);
  return either (status, with_bits (LSHIFT_EXPR, control, 32));
}

void
openmp_builder::set_environment (tree environment)
{
  add_asm ("msr fpcr, %0", "r",
           hold (with_bits (RSHIFT_EXPR, environment, 32)));
  add_asm ("msr fpsr, %0", "r",
           hold (with_bits (BIT_AND_EXPR, environment, UINT32_MAX)));
}

tree
openmp_builder::unmasked_traps ()
{
  const uint64_t enables = 0x9f00;
  return with_bits (BIT_AND_EXPR, get_environment (), enables << 32);
}

#endif

tree
openmp_builder::library_call (const expr *call, tree result)
{
  auto is = [&] (const char *name) {
    return strcmp (call->callee->name, name) == 0;
  };
  auto address = [&] {
    return fold_convert (build_pointer_type (lower_type (INDEX_TYPE)),
                         value (call->arg[0]));
  };
  if (is (INTRINSIC_ACQUIRE) || is (INTRINSIC_RELEASE))
    {
      bool reads = is (INTRINSIC_ACQUIRE);
      tree atomic = reads ? build1 (OMP_ATOMIC_READ, result, address ())
                          : build2 (OMP_ATOMIC, void_type_node, address (),
                                    value (call->arg[1]));
      OMP_ATOMIC_MEMORY_ORDER (atomic)
          = reads ? OMP_MEMORY_ORDER_ACQUIRE : OMP_MEMORY_ORDER_RELEASE;
      TREE_SIDE_EFFECTS (atomic) = 1;
      return atomic;
    }
  if (is (INTRINSIC_TRAPS))
    return fold_convert (result, unmasked_traps ());
  if (is (INTRINSIC_GET_ENVIRONMENT))
    return fold_convert (result, get_environment ());
  if (is (INTRINSIC_GET_ERRNO))
    return fold_convert (result, hold (errno_location ()));
  if (is (INTRINSIC_SET_ENVIRONMENT))
    set_environment (value (call->arg[0]));
  else if (is (INTRINSIC_SET_ERRNO))
    {
      tree error = fold_convert (integer_type_node, value (call->arg[0]));
      assign (errno_location (), error);
    }
  else
    return function_builder::library_call (call, result);
  return build_empty_stmt (m_location);
}

/* GCC expects to outline before the early passes, and this late would expand
   the functions without having put them in SSA form.  */
void
finish_outlined (tree kernel, unsigned first)
{
  cgraph_node *parent = cgraph_node::get (kernel);
  for (unsigned i = first; i < cgraph_new_nodes.length (); i++)
    {
      cgraph_node *node = cgraph_new_nodes[i];
      if (!node->parallelized_function)
        continue;
      if (parent->get_comdat_group () && !node->get_comdat_group ())
        node->add_to_same_comdat_group (parent);
      push_cfun (DECL_STRUCT_FUNCTION (node->decl));
      bitmap_obstack_initialize (nullptr);
      g->get_passes ()->execute_early_local_passes ();
      bitmap_obstack_release (nullptr);
      pop_cfun ();
    }
}

}

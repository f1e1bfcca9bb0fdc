/* Giving a kernel's calls of libm the bits that the source's get.  */

#include "gcc/exact-math.h"

#include "gcc/vector-math.h"

#include "predict.h"

namespace polyopt
{

/* How many definitions to look through for what an exponent is made of.  */
static const int max_definitions = 4;

/* Return which part of cexpi STMT computes: COMPLEX_EXPR for both, and
   ERROR_MARK for none.  */
static tree_code
part_of_cexpi (gimple *stmt)
{
  if (!gimple_call_builtin_p (stmt, BUILT_IN_NORMAL)
      || !gimple_call_lhs (stmt))
    return ERROR_MARK;
  switch (DECL_FUNCTION_CODE (gimple_call_fndecl (stmt)))
    {
    case BUILT_IN_COS:
    case BUILT_IN_COSF:
      return REALPART_EXPR;
    case BUILT_IN_SIN:
    case BUILT_IN_SINF:
      return IMAGPART_EXPR;
    case BUILT_IN_CEXPI:
    case BUILT_IN_CEXPIF:
      return COMPLEX_EXPR;
    default:
      return ERROR_MARK;
    }
}

static bool
are_on_one_path (basic_block a, basic_block b)
{
  return dominated_by_p (CDI_DOMINATORS, a, b)
         || dominated_by_p (CDI_DOMINATORS, b, a);
}

/* Whether GCC will make one call of sincos of CALL and another.  In glibc that
   may differ from sin and cos in the last place.  */
static bool
joins_sincos (gcall *call)
{
  tree_code own = part_of_cexpi (call);
  tree x = own == ERROR_MARK ? NULL_TREE : gimple_call_arg (call, 0);
  if (!x || TREE_CODE (x) != SSA_NAME
      || !targetm.libc_has_function (function_c99_math_complex, TREE_TYPE (x)))
    return false;
  use_operand_p use;
  imm_use_iterator iterator;
  FOR_EACH_IMM_USE_FAST (use, iterator, x)
    {
      gimple *other = USE_STMT (use);
      tree_code part = part_of_cexpi (other);
      if (part != ERROR_MARK && part != own
          && are_on_one_path (gimple_bb (call), gimple_bb (other)))
        return true;
    }
  return false;
}

const char *
library_symbol (gcall *call)
{
  if (flag_unsafe_math_optimizations || joins_sincos (call))
    return nullptr;

  /* A kernel may make an exponent a constant, and GCC would then multiply in
     an order of its own.  It does not in a cold function, but no kernel is
     cold.  */
  bool is_variable = gimple_call_num_args (call) == 2
                     && !CONSTANT_CLASS_P (gimple_call_arg (call, 1));
  bool stays_call = is_variable || !optimize_function_for_speed_p (cfun);
  if (stays_call && gimple_call_builtin_p (call, BUILT_IN_POWI))
    return "__powidf2";
  if (stays_call && gimple_call_builtin_p (call, BUILT_IN_POWIF))
    return "__powisf2";
  if (!(is_variable && is_pow (call)) && part_of_cexpi (call) == ERROR_MARK
      && !is_inexact_in_vectors (call))
    return nullptr;
  return targetm.strip_name_encoding (
      IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (gimple_call_fndecl (call))));
}

/* Whether some test tells that NAME equals another value.  */
static bool
is_tested_for_equality (tree name)
{
  use_operand_p use;
  imm_use_iterator iterator;
  FOR_EACH_IMM_USE_FAST (use, iterator, name)
    {
      gimple *user = USE_STMT (use);
      tree_code code = is_a<gcond *> (user) ? gimple_cond_code (user)
                       : is_gimple_assign (user)
                           ? gimple_assign_rhs_code (user)
                           : ERROR_MARK;
      if (code == EQ_EXPR || code == NE_EXPR || is_a<gswitch *> (user))
        return true;
    }
  return false;
}

/* Whether threading a jump may make T a constant, going by at most BUDGET
   definitions.  */
static bool
may_become_constant (tree t, int budget)
{
  if (TREE_CODE (t) != SSA_NAME)
    return CONSTANT_CLASS_P (t);
  gimple *def = SSA_NAME_DEF_STMT (t);
  if (is_tested_for_equality (t))
    return true;
  if (budget == 0)
    return false;
  bool may = false;
  if (gphi *phi = dyn_cast<gphi *> (def))
    {
      bool is_carried
          = gimple_bb (phi) == gimple_bb (phi)->loop_father->header;
      for (unsigned i = 0; !is_carried && i < gimple_phi_num_args (phi); i++)
        may |= may_become_constant (gimple_phi_arg_def (phi, i), budget - 1);
    }
  else if (is_gimple_assign (def) && !gimple_assign_load_p (def))
    {
      if (TREE_CODE_CLASS (gimple_assign_rhs_code (def)) == tcc_comparison)
        return true;
      for (unsigned i = 1; i < gimple_num_ops (def); i++)
        may |= !CONSTANT_CLASS_P (gimple_op (def, i))
               && may_become_constant (gimple_op (def, i), budget - 1);
    }
  return may;
}

/* Whether CALL is a power whose exponent GCC may yet find to be a constant, on
   some path.  It would multiply that out, in an order of its own.  */
static bool
may_be_multiplied_out (gcall *call)
{
  return (is_pow (call) || gimple_call_builtin_p (call, BUILT_IN_POWI)
          || gimple_call_builtin_p (call, BUILT_IN_POWIF))
         && !CONSTANT_CLASS_P (gimple_call_arg (call, 1))
         && may_become_constant (gimple_call_arg (call, 1), max_definitions);
}

cause
why_inimitable (gcall *call)
{
  if (flag_unsafe_math_optimizations)
    return {};
  if (may_be_multiplied_out (call))
    return {
      "GCC may find the exponent of a power to be a constant, and then "
      "rounds differently",
      nullptr,
      "write each power with its constant, or use -funsafe-math-optimizations"
    };

  /* Hidden from GCC's vectoriser, the two calls would stay apart.  */
  if (joins_sincos (call) && is_inexact_in_vectors (call))
    return {
      "GCC joins a sine and a cosine in it, which a kernel could not do",
      nullptr, "-funsafe-math-optimizations lets it"
    };
  return {};
}

}

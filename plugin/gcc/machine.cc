/* What the current function's flags say of the machine, and forbid.  */

#include "gcc/machine.h"

#include "memmodel.h"
#include "rtl.h"
#include "regs.h"
#include "asan.h"
#include "predict.h"

namespace polyopt
{

static int
vector_bytes (tree element)
{
  machine_mode mode
      = targetm.vectorize.preferred_simd_mode (SCALAR_TYPE_MODE (element));
  unsigned short bytes;
  return VECTOR_MODE_P (mode) && targetm.vector_mode_supported_p (mode)
                 && GET_MODE_SIZE (mode).is_constant (&bytes)
             ? bytes
             : 0;
}

static int
vector_registers ()
{
  machine_mode mode = targetm.vectorize.preferred_simd_mode (
      SCALAR_TYPE_MODE (float_type_node));
  int count = 0;
  for (unsigned regno = 0; regno < FIRST_PSEUDO_REGISTER; regno++)
    count += !fixed_regs[regno]
             && !TEST_HARD_REG_BIT (reg_class_contents[GENERAL_REGS], regno)
             && targetm.hard_regno_mode_ok (regno, mode);
  return MAX (count, 8);
}

struct target
describe_target ()
{
  struct target target = {};
  target.pointer_bits = POINTER_SIZE;
  target.real_vector_bytes = vector_bytes (float_type_node);
  target.integer_vector_bytes = vector_bytes (integer_type_node);
  target.vector_registers = vector_registers ();
  target.l1_bytes = MIN (MAX (param_l1_cache_size, 16), 48) * 1024;
  target.l2_bytes = MIN (MAX (param_l2_cache_size, 128), 1024) * 1024;
  target.may_reassociate = flag_associative_math;
  target.vectorises = flag_tree_loop_vectorize
                      && flag_vect_cost_model != VECT_COST_MODEL_VERY_CHEAP;

  /* -ffreestanding and -fno-builtin take this away.  */
  target.has_heap
      = lang_GNU_Fortran () || builtin_decl_implicit_p (BUILT_IN_MALLOC);
  return target;
}

reason
function_refusal ()
{
  if (flag_trapv)
    return REASON_TRAPV;
  if (cfun->can_throw_non_call_exceptions)
    return REASON_NON_CALL_EXCEPTIONS;
  if (cfun->calls_setjmp || cfun->has_nonlocal_label)
    return REASON_SETJMP;
  if (sanitize_flags_p (SANITIZE_ADDRESS | SANITIZE_HWADDRESS | SANITIZE_THREAD
                        | SANITIZE_UNDEFINED | SANITIZE_UNDEFINED_NONDEFAULT))
    return REASON_SANITIZER;
  return optimize_size ? REASON_COLD : REASON_NONE;
}

}

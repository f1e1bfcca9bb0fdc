/* What the current function's flags say of the machine, and forbid.  */

#include "gcc/machine.h"

#include "gcc/dispatch.h"
#include "gcc/flags.h"

#include "memmodel.h"
#include "rtl.h"
#include "regs.h"
#include "asan.h"
#include "internal-fn.h"
#include "opts.h"
#include "predict.h"
#include "toplev.h"

namespace polyopt
{

/* Return the mode for vectors of ELEMENT, or VOIDmode.  A register tile has a
   fixed size, so in place of a scalable mode this is its shortest form.  */
static machine_mode
vector_mode (tree element)
{
  scalar_mode lane = SCALAR_TYPE_MODE (element);
  machine_mode mode = targetm.vectorize.preferred_simd_mode (lane);
  if (!GET_MODE_SIZE (mode).is_constant ())
    mode
        = mode_for_vector (lane, constant_lower_bound (GET_MODE_NUNITS (mode)))
              .else_void ();
  return VECTOR_MODE_P (mode) && targetm.vector_mode_supported_p (mode)
             ? mode
             : VOIDmode;
}

static int
vector_bytes (tree element)
{
  return GET_MODE_SIZE (vector_mode (element)).to_constant ();
}

static int
vector_registers ()
{
  machine_mode mode = vector_mode (float_type_node);
  if (mode == VOIDmode)
    mode = TYPE_MODE (float_type_node);
  int count = 0;
  for (unsigned regno = 0; regno < FIRST_PSEUDO_REGISTER; regno++)
    count += !fixed_regs[regno]
             && !TEST_HARD_REG_BIT (reg_class_contents[GENERAL_REGS], regno)
             && targetm.hard_regno_mode_ok (regno, mode);
  return MAX (count, 8);
}

/* Return the sum of the widths of the integers that have masked loads and
   stores, in vectors of each size.  */
static int
masked_bits ()
{
  int sum = 0;
  for (int bits = 8; bits <= 64; bits *= 2)
    {
      bool has_all
          = vector_bytes (integer_type_node) >= 16
            && GET_MODE_SIZE (targetm.vectorize.preferred_simd_mode (SImode))
                   .is_constant ();
      for (int bytes = 16; bytes <= vector_bytes (float_type_node); bytes *= 2)
        {
          tree type = build_vector_type (
              build_nonstandard_integer_type (bits, false), bytes * 8 / bits);
          for (internal_fn access : { IFN_MASK_LOAD, IFN_MASK_STORE })
            has_all &= direct_internal_fn_supported_p (
                access, tree_pair (type, truth_type_for (type)),
                OPTIMIZE_FOR_SPEED);
        }
      sum += has_all ? bits : 0;
    }
  return sum;
}

/* On Intel's processors -march=native gives the size of the last cache as that
   of the second.  Their own is a megabyte or more since AVX-512 came, and was
   a quarter of that before.  */
static void
describe_caches (struct target &target)
{
  const int kib = 1024, mib = kib * kib, largest_l2 = 2 * kib;
  target.l1_bytes = MIN (MAX (param_l1_cache_size, 16), 48) * kib;
  target.l2_bytes = param_l2_cache_size <= largest_l2
                        ? MAX (param_l2_cache_size, 128) * kib
                    : target.vector_registers >= 32 || param_l1_cache_size > 32
                        ? mib
                        : mib / 4;
  target.l3_bytes = 16 * mib;
}

/* Only the C family has a variable for this, so it comes from the options.  */
static bool
is_hosted ()
{
  bool hosted = true;
  for (unsigned i = 0; i < save_decoded_options_count; i++)
    {
      const cl_decoded_option &option = save_decoded_options[i];
      if (option.opt_index == OPT_ffreestanding
          || option.opt_index == OPT_fhosted)
        hosted = (option.opt_index == OPT_fhosted) == (option.value != 0);
    }
  return hosted;
}

static symtab_node *
find_symbol (const char *name)
{
  tree id = maybe_get_identifier (name);
  return id ? symtab_node::get_for_asmname (id) : nullptr;
}

/* Whether a call of the library's allocator would reach a static namesake.  */
static bool
hides_allocator ()
{
  for (const char *name : { "malloc", "free" })
    if (symtab_node *symbol = find_symbol (name))
      if (!TREE_PUBLIC (symbol->decl))
        return true;
  return false;
}

/* Whether this translation unit asks which exceptions have been raised.  */
static bool
tests_exception_flags ()
{
  for (const char *name : { "fetestexcept", "fegetexceptflag",
                            "__ieee_exceptions_MOD_ieee_get_flag" })
    if (find_symbol (name))
      return true;
  return false;
}

/* Whether DECL is `round', which GCC may do in vectors by adding almost a
   half. It does so even where the rounding mode may make that wrong.  */
static bool
rounds_by_adding (tree decl)
{
  return flag_rounding_math && !flag_trapping_math
         && (fndecl_built_in_p (decl, BUILT_IN_ROUND)
             || fndecl_built_in_p (decl, BUILT_IN_ROUNDF));
}

bool
has_inexact_vector_form (tree decl)
{
  return decl && fndecl_built_in_p (decl) && !flag_unsafe_math_optimizations
         && (lookup_attribute ("omp declare simd", DECL_ATTRIBUTES (decl))
             || rounds_by_adding (decl));
}

struct target
describe_target ()
{
  struct target target = {};
  target.pointer_bits = POINTER_SIZE;

  /* Whoever turns the vectoriser off gets no vectors from the plugin either.
   */
  if (may_vectorise_loops ())
    {
      target.real_vector_bytes = vector_bytes (float_type_node);
      target.integer_vector_bytes = vector_bytes (integer_type_node);
      target.tile_vector_bytes = unused_vector_bytes ();
      target.dot_vector_bytes = dot_vector_bytes ();
    }
  target.vector_registers = vector_registers ();
  target.masked_bits = masked_bits ();
  describe_caches (target);
  target.versions_strides = flag_version_loops_for_strides;
  target.keeps_flags = flag_trapping_math;
  target.may_reassociate = flag_associative_math;
  target.may_invert = flag_reciprocal_math;
  target.vectorises = flag_tree_loop_vectorize
                      && flag_vect_cost_model != VECT_COST_MODEL_VERY_CHEAP;

  target.has_heap = is_hosted () && !hides_allocator ();
  target.may_contract = flag_fp_contract_mode == FP_CONTRACT_FAST
                        && direct_internal_fn_supported_p (
                            IFN_FMA, double_type_node, OPTIMIZE_FOR_SPEED);
  target.may_approximate = flag_unsafe_math_optimizations;
  target.tests_flags = flag_trapping_math && tests_exception_flags ();
  return target;
}

bool
is_known_cold (class loop *nest)
{
  return lookup_attribute ("cold", DECL_ATTRIBUTES (current_function_decl))
         || (profile_status_for_fn (cfun) == PROFILE_READ
             && !optimize_loop_nest_for_speed_p (nest));
}

bool
has_excess_precision ()
{
  flt_eval_method method
      = targetm.c.excess_precision (EXCESS_PRECISION_TYPE_IMPLICIT);
  return method != FLT_EVAL_METHOD_PROMOTE_TO_FLOAT
         && method != FLT_EVAL_METHOD_PROMOTE_TO_FLOAT16;
}

reason
function_refusal (bool is_forced)
{
  if (flag_trapv)
    return REASON_TRAPV;
  if (cfun->can_throw_non_call_exceptions)
    return REASON_NON_CALL_EXCEPTIONS;
  if (cfun->calls_setjmp || cfun->has_nonlocal_label)
    return REASON_SETJMP;

  if (flag_tm)
    return REASON_SANITIZER;

  /* A later pass adds the tests for races, so a kernel gets them too.  */
  if (sanitize_flags_p (SANITIZE_ADDRESS | SANITIZE_HWADDRESS
                        | (is_forced ? 0 : int (SANITIZE_THREAD))
                        | SANITIZE_UNDEFINED | SANITIZE_UNDEFINED_NONDEFAULT))
    return REASON_SANITIZER;
  return optimize_size ? REASON_COLD : REASON_NONE;
}

}

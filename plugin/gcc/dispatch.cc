/* Kernels for wider vectors than the function's own target has.

   On x86 that is AVX2, without FMA, so that every processor computes the same
   bits.  */

#include "gcc/dispatch.h"

namespace polyopt
{

#ifdef OPTION_MASK_ISA_AVX2

/* libgcc's record of the processor is four words, and part of its ABI.  Until
   its constructor has run, it shows no feature.  */
static const int cpu_model_words = 4, features_word = 3, avx2_bit = 10;

bool
widen_target (struct target *target)
{
  /* Whoever turns AVX off, or names a target in the source, means it.  */
  const HOST_WIDE_INT wanted = OPTION_MASK_ISA_AVX | OPTION_MASK_ISA_AVX2;
  tree attributes = DECL_ATTRIBUTES (current_function_decl);
  if (TARGET_AVX2 || !TARGET_SSE2 || !TARGET_64BIT || !target->has_heap
      || ix86_cmodel == CM_KERNEL
      || (global_options.x_ix86_isa_flags_explicit & wanted & ~ix86_isa_flags)
      || lookup_attribute ("target", attributes)
      || lookup_attribute ("target_clones", attributes))
    return false;
  target->real_vector_bytes = target->integer_vector_bytes = 32;
  return true;
}

void
compile_for_wider_target (tree decl)
{
  static const char name[] = "avx2,prefer-vector-width=256";
  tree arguments
      = build_tree_list (NULL_TREE, build_string (sizeof name, name));
  tree optimisation = DECL_FUNCTION_SPECIFIC_OPTIMIZATION (decl);
  targetm.target_option.valid_attribute_p (decl, NULL_TREE, arguments, 0);
  DECL_FUNCTION_SPECIFIC_OPTIMIZATION (decl) = optimisation;
}

tree
build_processor_test ()
{
  tree name = get_identifier ("__cpu_model");
  varpool_node *known = varpool_node::get_for_asmname (name);
  tree model = known ? known->decl : NULL_TREE;
  if (!model)
    {
      model = build_decl (
          BUILTINS_LOCATION, VAR_DECL, name,
          build_array_type_nelts (unsigned_type_node, cpu_model_words));
      SET_DECL_ASSEMBLER_NAME (model, name);
      TREE_PUBLIC (model) = DECL_EXTERNAL (model) = DECL_ARTIFICIAL (model)
          = DECL_IGNORED_P (model) = TREE_ADDRESSABLE (model) = 1;
      varpool_node::get_create (model);
    }
  tree any = build_pointer_type_for_mode (char_type_node, ptr_mode, true);
  tree features
      = build2 (MEM_REF, unsigned_type_node, build_fold_addr_expr (model),
                build_int_cst (any, features_word * sizeof (uint32_t)));
  return build2 (NE_EXPR, boolean_type_node,
                 build2 (BIT_AND_EXPR, unsigned_type_node, features,
                         build_int_cst (unsigned_type_node, 1 << avx2_bit)),
                 build_zero_cst (unsigned_type_node));
}

#else

bool
widen_target (struct target *)
{
  return false;
}

void
compile_for_wider_target (tree)
{
  gcc_unreachable ();
}

tree
build_processor_test ()
{
  gcc_unreachable ();
}

#endif

}

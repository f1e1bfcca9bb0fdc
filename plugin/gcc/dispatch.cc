/* Kernels for wider vectors than the function's own target has.

   On x86 those are AVX2 and AVX-512, without FMA, so that every processor
   computes the same bits.  */

#include "gcc/dispatch.h"

#include "gcc/flags.h"

namespace polyopt
{

#ifdef OPTION_MASK_ISA_AVX2

/* libgcc's record of the processor is four words, and part of its ABI.  Until
   its constructor has run, it shows no feature.  */
static const int cpu_model_words = 4, features_word = 3;

/* For each level: the bits that it needs in that word, and its attribute.  */
static const struct
{
  unsigned features;
  const char *name;
} levels[ISA_LEVELS] = {
  {},
  { 1 << 10, "avx2,prefer-vector-width=256" },
  { 1 << 15 | 7 << 20,
    "avx512f,avx512vl,avx512bw,avx512dq,prefer-vector-width=256" },
};

static bool
is_turned_off (HOST_WIDE_INT mask)
{
  return global_options.x_ix86_isa_flags_explicit & mask & ~ix86_isa_flags;
}

bool
may_dispatch (const struct target &target)
{
  /* Whoever turns AVX off, or names a target in the source, means it.  */
  const HOST_WIDE_INT wanted = OPTION_MASK_ISA_AVX | OPTION_MASK_ISA_AVX2;
  tree attributes = DECL_ATTRIBUTES (current_function_decl);
  return !TARGET_AVX2 && TARGET_SSE2 && TARGET_64BIT && target.has_heap
         && ix86_cmodel != CM_KERNEL && !is_turned_off (wanted)
         && may_vectorise_loops () && may_clear_upper_halves ()
         && !lookup_attribute ("target", attributes)
         && !lookup_attribute ("target_clones", attributes);
}

struct target
target_at (struct target target, isa_level level)
{
  if (level != ISA_OWN)
    {
      target.real_vector_bytes = target.integer_vector_bytes = 32;
      target.dot_vector_bytes = 32;
      target.masked_bits = 32 + 64;
    }
  if (level == ISA_AVX512 && !is_turned_off (OPTION_MASK_ISA_AVX512F)
      && !global_options_set.x_prefer_vector_width_type)
    {
      target.tile_vector_bytes = 64;
      target.vector_registers = 32;
    }
  return target;
}

void
compile_for_level (tree decl, isa_level level)
{
  const char *name = levels[level].name;
  if (!name)
    return;
  tree arguments = build_tree_list (
      NULL_TREE, build_string (int (strlen (name)) + 1, name));
  tree optimisation = DECL_FUNCTION_SPECIFIC_OPTIMIZATION (decl);
  targetm.target_option.valid_attribute_p (decl, NULL_TREE, arguments, 0);
  DECL_FUNCTION_SPECIFIC_OPTIMIZATION (decl) = optimisation;
}

tree
build_processor_test (isa_level level)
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
  tree needed = build_int_cst (unsigned_type_node, levels[level].features);
  return build2 (EQ_EXPR, boolean_type_node,
                 build2 (BIT_AND_EXPR, unsigned_type_node, features, needed),
                 needed);
}

/* Intel's tuning prefers 256 bits, which suits loops that wait for memory.  A
   register tile does not, so it takes 512 unless the user has chosen.  */
int
unused_vector_bytes ()
{
  return TARGET_AVX512BW && TARGET_AVX512DQ && TARGET_AVX512VL
                 && !global_options_set.x_prefer_vector_width_type
                 && !lookup_attribute ("target",
                                       DECL_ATTRIBUTES (current_function_decl))
             ? 64
             : 0;
}

int
dot_vector_bytes ()
{
  return TARGET_AVX512BW ? 64 : TARGET_AVX2 ? 32 : TARGET_SSE2 ? 16 : 0;
}

#else

bool
may_dispatch (const struct target &)
{
  return false;
}

struct target
target_at (struct target target, isa_level)
{
  return target;
}

void
compile_for_level (tree, isa_level)
{
}

tree
build_processor_test (isa_level)
{
  gcc_unreachable ();
}

int
unused_vector_bytes ()
{
  return 0;
}

int
dot_vector_bytes ()
{
  return 0;
}

#endif

}

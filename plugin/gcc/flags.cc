/* The flags with which GCC compiles kernels and their callers.  */

#include "gcc/flags.h"

#include "gcc/vectoriser-bugs.h"

#include "opts.h"
#include "toplev.h"

namespace polyopt
{

static bool
has_vector_barrier (const struct ir *ir)
{
  FOR_EACH (e, ir->buckets)
    for (; e; e = e->next_in_bucket)
      if (e->op == OP_BARRIER && e->type.lanes > 1)
        return true;
  return false;
}

/* Adding code moves the loops, and a short one that comes to straddle two
   cache lines may lose a quarter of its speed.  So none starts in the second
   half of a line.  */
static gcc_options
with_aligned_loops ()
{
  gcc_options options = global_options;
  if (flag_align_loops && !global_options_set.x_str_align_loops)
    options.x_str_align_loops = "64:32:16";
  return options;
}

void
align_original_loops ()
{
  gcc_options options = with_aligned_loops ();
  DECL_FUNCTION_SPECIFIC_OPTIMIZATION (current_function_decl)
      = build_optimization_node (&options, &global_options_set);
  set_cfun (cfun, true);
}

#if BUILDING_GCC_MAJOR >= 12

static bool
mentions_tree_vectorize ()
{
  return global_options_set.x_flag_tree_vectorize;
}

#else

/* Whether the current function has -ftree-vectorize or its negation, for which
   GCC 11 has no variable.  A pragma leaves an attribute too.  */
static bool
mentions_tree_vectorize ()
{
  for (unsigned i = 0; i < save_decoded_options_count; i++)
    if (save_decoded_options[i].opt_index == OPT_ftree_vectorize)
      return true;
  for (tree list = DECL_ATTRIBUTES (current_function_decl);
       (list = lookup_attribute ("optimize", list)); list = TREE_CHAIN (list))
    for (tree arg = TREE_VALUE (list); arg; arg = TREE_CHAIN (arg))
      if (TREE_CODE (TREE_VALUE (arg)) == STRING_CST
          && strstr (TREE_STRING_POINTER (TREE_VALUE (arg)), "tree-vectorize"))
        return true;

  /* At link time the command line is another, but -O3 implies the option.  */
  return optimize >= 3 && !flag_tree_loop_vectorize
         && !flag_tree_slp_vectorize;
}

#endif

/* Whether the option with the variable FLAG is on, or off only by default.  */
#define IS_ALLOWED(FLAG)                                                      \
  (global_options.x_##FLAG || !global_options_set.x_##FLAG)

/* Likewise for the two options that -ftree-vectorize stands for.  It does not
   mark them as set.  */
#define IS_VECTORISER_ALLOWED(FLAG)                                           \
  (global_options.x_##FLAG                                                    \
   || !(global_options_set.x_##FLAG || mentions_tree_vectorize ()))

bool
may_vectorise_loops ()
{
  return IS_VECTORISER_ALLOWED (flag_tree_loop_vectorize);
}

bool
may_clear_upper_halves ()
{
  return IS_ALLOWED (flag_expensive_optimizations);
}

/* Return the most stores that one loop in BLOCK has beside its inner loops.
   Add to *OWN those that are in no loop.  */
static int
most_stores (const stmt_vec *block, int *own)
{
  int most = 0;
  FOR_EACH (stmt, *block)
    {
      int inner = 0, *count = stmt->kind == STMT_FOR ? &inner : own;
      *own += stmt->target && stmt->target->op == OP_LOAD;
      most = std::max (most, most_stores (&stmt->body, count));
      most = std::max (most, most_stores (&stmt->otherwise, count));
      most = std::max (most, inner);
    }
  return most;
}

/* To find a memset in a loop, GCC may test each pair of its accesses for
   overlap, however many they are.  */
static bool
may_seek_patterns (const kernel *kernel)
{
  const int max_stores = 8;
  int outside = 0;
  return most_stores (&kernel->body, &outside) <= max_stores;
}

static void
tune_for_host (gcc_options &options, const kernel *kernel)
{
  if (has_vector_barrier (kernel->ir))
    options.x_flag_associative_math = 0;
  options.x_flag_tree_loop_vectorize = may_vectorise_loops ();
  options.x_flag_tree_slp_vectorize
      = IS_VECTORISER_ALLOWED (flag_tree_slp_vectorize);
  options.x_flag_tree_loop_distribute_patterns &= may_seek_patterns (kernel);
  options.x_flag_vect_cost_model = VECT_COST_MODEL_DYNAMIC;
  options.x_flag_predictive_commoning = IS_ALLOWED (flag_predictive_commoning);
  options.x_flag_unswitch_loops = IS_ALLOWED (flag_unswitch_loops);
  options.x_flag_expensive_optimizations = may_clear_upper_halves ();
  shun_faulty_passes (options, kernel->ir);
}

/* Code for a GPU is scalar, and has no library and no stack.  */
static void
tune_for_gpu (gcc_options &options)
{
  options.x_flag_tree_loop_vectorize = options.x_flag_tree_slp_vectorize = 0;
  options.x_flag_tree_loop_distribute_patterns = 0;
  options.x_flag_stack_protect = options.x_flag_stack_clash_protection = 0;

  /* The driver's compiler moves code out of loops too, and unlike GCC it knows
     what that costs in registers.  */
  options.x_flag_tree_loop_im = options.x_flag_move_loop_invariants = 0;
  options.x_flag_tree_pre = options.x_flag_gcse = options.x_flag_ivopts = 0;

  /* Its copy for the host must lose the branch that has PTX.  */
  options.x_flag_tree_ccp = 1;
}

void
turn_off_nest_passes (gcc_options &options)
{
  options.x_flag_loop_interchange = options.x_flag_unroll_jam = 0;
  options.x_flag_tree_loop_distribution = 0;
  options.x_flag_graphite = options.x_flag_graphite_identity
      = options.x_flag_loop_nest_optimize = 0;
  options.x_flag_tree_parallelize_loops = 1;
}

tree
kernel_optimisation (const kernel *kernel, bool has_own_target)
{
  gcc_options options = kernel->grid ? global_options : with_aligned_loops ();
  if (kernel->grid)
    tune_for_gpu (options);
  else
    tune_for_host (options, kernel);
  if (!has_own_target && flag_fp_contract_mode == FP_CONTRACT_FAST)
    options.x_flag_fp_contract_mode = FP_CONTRACT_OFF;
  turn_off_nest_passes (options);
  options.x_flag_gcse_after_reload = 0;
  options.x_flag_split_loops = 0;
  options.x_flag_version_loops_for_strides = options.x_flag_split_paths = 0;

  /* A kernel's integers wrap by their types.  Its pointers need the flag.  */
  options.x_flag_wrapv = 0;

  /* A kernel may compute what the source skips, such as the step of a loop
     without iterations.  An overflow there must not bound the loops around. */
  options.x_flag_aggressive_loop_optimizations = 0;

  /* Under -ffat-lto-objects a stale hook would analyse the kernel, and
     crash.  */
  options.x_flag_ipa_cp = 0;
  return build_optimization_node (&options, &global_options_set);
}

}

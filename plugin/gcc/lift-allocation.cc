/* Lifting the arrays that are allocated for one iteration: those of variable
   length, and those from malloc.

   A kernel allocates none of them.  Unless scalars will do, its caller gives
   it a buffer for each, which every iteration uses in turn.  It also drops the
   calls that save and restore the stack pointer, which GCC keeps even when a
   length turns out to be constant.  */

#include "gcc/lifter.h"

#include "gcc/temporaries.h"

#include "calls.h"

namespace polyopt
{

/* The arrays of a region share so much of the stack.  */
static const int buffer_bytes = 32768;

/* How many definitions of a size to look through.  */
static const int max_definitions = 6;

static bool
allocates_on_stack (gimple *stmt)
{
  return gimple_alloca_call_p (stmt) && gimple_call_num_args (stmt) > 1
         && gimple_call_alloca_for_var_p (as_a<gcall *> (stmt));
}

bool
allocates_array (gimple *stmt)
{
  return allocates_on_stack (stmt)
         || gimple_call_builtin_p (stmt, BUILT_IN_MALLOC);
}

bool
manages_memory (gimple *stmt)
{
  return allocates_array (stmt) || gimple_call_builtin_p (stmt, BUILT_IN_FREE)
         || gimple_call_builtin_p (stmt, BUILT_IN_STACK_SAVE)
         || gimple_call_builtin_p (stmt, BUILT_IN_STACK_RESTORE);
}

/* Whether LEVEL is a stack pointer that SPAN saves, and that it uses only to
   restore it, before it ends.  */
static bool
is_level_within (tree level, const span &span)
{
  if (TREE_CODE (level) != SSA_NAME)
    return false;
  gimple *def = SSA_NAME_DEF_STMT (level);
  if (!gimple_call_builtin_p (def, BUILT_IN_STACK_SAVE)
      || !span.contains (gimple_bb (def)))
    return false;
  imm_use_iterator iterator;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST (use, iterator, level)
    if (!is_gimple_debug (USE_STMT (use))
        && (!gimple_call_builtin_p (USE_STMT (use), BUILT_IN_STACK_RESTORE)
            || is_used_after (span, use)))
      return false;
  return true;
}

/* Whether SIZE is a product of variables, and so unlikely to fit a buffer.
   Look through at most BUDGET definitions.  */
static bool
has_several_extents (tree size, int budget)
{
  gassign *def = budget && TREE_CODE (size) == SSA_NAME
                     ? dyn_cast<gassign *> (SSA_NAME_DEF_STMT (size))
                     : nullptr;
  if (!def)
    return false;
  return (gimple_assign_rhs_code (def) == MULT_EXPR
          && TREE_CODE (gimple_assign_rhs2 (def)) == SSA_NAME)
         || has_several_extents (gimple_assign_rhs1 (def), budget - 1);
}

/* Return the input that stands for what CALL allocates, which has BYTES.  */
expr *
lifter::buffer_for (gcall *call, int bytes)
{
  expr *&buffer = m_inputs[gimple_call_lhs (call)];
  if (buffer)
    return buffer;
  buffer = ir_new_var (m_ir, VAR_INPUT, m_ir->pointer_type, "array");
  buffer->var->is_temporary = true;
  name_after (buffer, gimple_call_lhs (call));
  int alignment = allocates_on_stack (call)
                      ? int (tree_to_uhwi (gimple_call_arg (call, 1)))
                      : int (TYPE_ALIGN (long_double_type_node));
  m_bindings.buffers.push_back ({ m_region->inputs.n, bytes, alignment });
  VEC_PUSH (m_job->arena, m_region->inputs, buffer);
  m_bindings.inputs.push_back (null_pointer_node);
  return buffer;
}

/* Return what to tell the user of CALL, which manages memory.  The calls that
   GCC makes for the stack are not in the source.  */
static cause
cause_of_allocation (gcall *call)
{
  built_in_function code = DECL_FUNCTION_CODE (gimple_call_fndecl (call));
  if (code == BUILT_IN_STACK_SAVE || code == BUILT_IN_STACK_RESTORE
      || ALLOCA_FUNCTION_CODE_P (code))
    return {
      "it makes an array of variable length on the stack", "",
      "declare that array before the nest, or give it a constant size"
    };
  return { "it allocates or frees memory", nullptr,
           "do that outside the nest" };
}

void
lifter::lift_allocation (gcall *call)
{
  tree pointer = gimple_call_lhs (call), size = gimple_call_arg (call, 0);
  if (!m_loop || !is_confined_to_iteration (pointer, m_span))
    return refuse (REASON_CALL, cause_of_allocation (call));
  if (CONSTANT_CLASS_P (size)
      && add_temporary (pointer, gimple_bb (call)->loop_father))
    return bind (pointer, m_temporaries[pointer].address);

  /* On a split stack, GCC never frees a buffer that has not fitted.  */
  if (!m_span.may_speculate || flag_split_stack
      || has_several_extents (size, max_definitions))
    return refuse (REASON_CALL, cause_of_allocation (call));

  /* GCC takes a buffer for a variable-length array of the user's.  */
  int bytes = int (MIN (buffer_bytes / m_n_allocations, warn_vla_limit));
  expr *misfit = expr_or (expr_with_int (OP_LT, index (size), 0),
                          expr_lt (expr_index (m_ir, bytes), index (size)));
  if (bytes <= 0 || expr_is (misfit, true))
    return refuse (REASON_CALL, cause_of_allocation (call));
  add_step (STEP_LEAVE, expr_and (m_guard, misfit));
  m_bindings.is_speculative |= !expr_is (misfit, false);
  bind (pointer, buffer_for (call, bytes));
}

/* Whether POINTER stands for an array that the region allocates.  */
bool
lifter::is_allocated (expr *pointer)
{
  for (const bindings::buffer &buffer : m_bindings.buffers)
    if (m_region->inputs.at[buffer.input] == pointer)
      return true;
  return find_temporary (pointer);
}

void
lifter::lift_memory_management (gcall *call)
{
  tree lhs = gimple_call_lhs (call);
  if (lhs && allocates_array (call))
    return lift_allocation (call);
  bool is_needless = gimple_call_builtin_p (call, BUILT_IN_FREE)
                         ? is_allocated (scalar (gimple_call_arg (call, 0)))
                     : gimple_call_builtin_p (call, BUILT_IN_STACK_RESTORE)
                         ? is_level_within (gimple_call_arg (call, 0), m_span)
                         : !lhs || is_level_within (lhs, m_span);
  if (!is_needless)
    refuse (REASON_CALL, cause_of_allocation (call));
}

}

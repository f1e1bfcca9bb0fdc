/* Lifting calls.  */

#include "gcc/lifter.h"

#include "gcc/exact-math.h"
#include "gcc/frames.h"
#include "gcc/vector-math.h"

#include "calls.h"
#include "internal-fn.h"
#include "tree-affine.h"

namespace polyopt
{

/* A kernel tests a pointer for at most so many functions.  */
static const size_t max_targets = 6;

errno_effect
math_errno_effect (gcall *call)
{
  if (!gimple_call_builtin_p (call, BUILT_IN_NORMAL))
    return ERRNO_UNTOUCHED;
  switch (DECL_FUNCTION_CODE (gimple_call_fndecl (call)))
    {
      CASE_FLT_FN (BUILT_IN_SQRT)
          : CASE_FLT_FN (BUILT_IN_SIN)
          : CASE_FLT_FN (BUILT_IN_COS)
          : CASE_FLT_FN (BUILT_IN_TAN) : return ERRNO_DOMAIN;
      CASE_FLT_FN (BUILT_IN_EXP)
          : CASE_FLT_FN (BUILT_IN_EXP2)
          : CASE_FLT_FN (BUILT_IN_EXP10)
          : CASE_FLT_FN (BUILT_IN_EXPM1)
          : CASE_FLT_FN (BUILT_IN_SINH)
          : CASE_FLT_FN (BUILT_IN_COSH)
          : CASE_FLT_FN (BUILT_IN_HYPOT)
          : CASE_FLT_FN (BUILT_IN_ERFC)
          : CASE_FLT_FN (BUILT_IN_LDEXP)
          : CASE_FLT_FN (BUILT_IN_SCALBN)
          : CASE_FLT_FN (BUILT_IN_FDIM) : return ERRNO_RANGE;
      CASE_FLT_FN (BUILT_IN_LOG)
          : CASE_FLT_FN (BUILT_IN_LOG2)
          : CASE_FLT_FN (BUILT_IN_LOG10)
          : CASE_FLT_FN (BUILT_IN_LOG1P)
          : CASE_FLT_FN (BUILT_IN_POW)
          : CASE_FLT_FN (BUILT_IN_ASIN)
          : CASE_FLT_FN (BUILT_IN_ACOS)
          : CASE_FLT_FN (BUILT_IN_ATAN2)
          : CASE_FLT_FN (BUILT_IN_ACOSH)
          : CASE_FLT_FN (BUILT_IN_ATANH)
          : CASE_FLT_FN (BUILT_IN_FMOD)
          : CASE_FLT_FN (BUILT_IN_REMAINDER)
          : CASE_FLT_FN (BUILT_IN_TGAMMA)
          : CASE_FLT_FN (BUILT_IN_LRINT)
          : CASE_FLT_FN (BUILT_IN_LROUND)
          : CASE_FLT_FN (BUILT_IN_LLRINT)
          : CASE_FLT_FN (BUILT_IN_LLROUND) : return ERRNO_ANY;
    default:
      return ERRNO_UNTOUCHED;
    }
}

static bool
is_atomic (gcall *call)
{
  tree decl = gimple_call_fndecl (call);
  if (!decl || !fndecl_built_in_p (decl, BUILT_IN_NORMAL))
    return false;
  const char *name = IDENTIFIER_POINTER (DECL_NAME (decl));
  return strncmp (name, "__atomic", strlen ("__atomic")) == 0
         || strncmp (name, "__sync", strlen ("__sync")) == 0;
}

/* Return in what units to move BYTES to POINTER: its elements, if it can.  */
static unsigned
unit_of_move (tree pointer, tree bytes)
{
  unsigned unit = 1u << MIN (tree_ctz (bytes), 3u);
  tree element = strip_array_types (TREE_TYPE (TREE_TYPE (pointer)));
  if (SCALAR_FLOAT_TYPE_P (element) || INTEGRAL_TYPE_P (element))
    unit = MIN (unit, unsigned (least_bit_hwi (int_size_in_bytes (element))));
  return unit;
}

/* Return T with up to BUDGET levels of arithmetic in place of SSA names.  */
static tree
with_definition (tree t, int budget)
{
  gassign *def = budget && TREE_CODE (t) == SSA_NAME
                     ? dyn_cast<gassign *> (SSA_NAME_DEF_STMT (t))
                     : nullptr;
  if (!def)
    return t;
  tree_code code = gimple_assign_rhs_code (def);
  if (CONVERT_EXPR_CODE_P (code))
    return build1 (code, TREE_TYPE (t),
                   with_definition (gimple_assign_rhs1 (def), budget - 1));
  if (code != MULT_EXPR && code != PLUS_EXPR && code != MINUS_EXPR
      && code != LSHIFT_EXPR)
    return t;
  return build2 (code, TREE_TYPE (t),
                 with_definition (gimple_assign_rhs1 (def), budget - 1),
                 with_definition (gimple_assign_rhs2 (def), budget - 1));
}

/* Return in which order a memmove from FROM to TO is likely to be right.  The
   model checks that it is.  */
static move_kind
direction_of_move (tree to, tree from)
{
  hash_map<tree, name_expansion *> *cache = nullptr;
  aff_tree distance, source;
  tree_to_aff_combination_expand (to, sizetype, &distance, &cache);
  tree_to_aff_combination_expand (from, sizetype, &source, &cache);
  free_affine_expand_cache (&cache);
  aff_combination_scale (&source, -1);
  aff_combination_add (&distance, &source);
  return distance.n == 0 && known_gt (distance.offset, 0) ? MOVE_DOWNWARD
                                                          : MOVE_UPWARD;
}

void
lifter::lift_string_call (gcall *call, built_in_function code)
{
  tree to = gimple_call_arg (call, 0), from = gimple_call_arg (call, 1),
       size = gimple_call_arg (call, 2);
  expr *target = scalar (to), *source = scalar (from), *bytes = index (size);
  add_step (STEP_LEAVE, expr_and (m_guard, expr_with_int (OP_LT, bytes, 0)));
  if (gimple_call_num_args (call) > 3
      && !integer_all_onesp (gimple_call_arg (call, 3)))
    add_step (STEP_LEAVE,
              expr_and (m_guard,
                        expr_lt (index (gimple_call_arg (call, 3)), bytes)));

  bool fills = code == BUILT_IN_MEMSET || code == BUILT_IN_MEMSET_CHK;
  move_bytes (target, fills ? nullptr : source,
              fills ? expr_convert (scalar_type (KIND_UNSIGNED, 8), source)
                    : nullptr,
              bytes, unit_of_move (to, with_definition (size, 4)),
              code == BUILT_IN_MEMMOVE || code == BUILT_IN_MEMMOVE_CHK
                  ? direction_of_move (to, from)
                  : MOVE_APART);
  if (gimple_call_lhs (call))
    bind (gimple_call_lhs (call), target);
}

/* Lift CALL if it is a built-in that needs no call.  Return whether it is.  */
bool
lifter::lift_builtin (gcall *call)
{
  if (!gimple_call_builtin_p (call, BUILT_IN_NORMAL))
    return false;
  built_in_function code = DECL_FUNCTION_CODE (gimple_call_fndecl (call));
  switch (code)
    {
    case BUILT_IN_MEMSET:
    case BUILT_IN_MEMSET_CHK:
    case BUILT_IN_MEMCPY:
    case BUILT_IN_MEMCPY_CHK:
    case BUILT_IN_MEMMOVE:
    case BUILT_IN_MEMMOVE_CHK:
      lift_string_call (call, code);
      return true;
    case BUILT_IN_ASSUME_ALIGNED:
    case BUILT_IN_EXPECT:
      if (gimple_call_lhs (call))
        bind (gimple_call_lhs (call), operand (gimple_call_arg (call, 0)));
      return true;
    default:
      return code == BUILT_IN_PREFETCH || lift_arithmetic_call (call, code);
    }
}

/* Whether the kernel may call DECL wherever and whenever it likes.  Some const
   functions speak of their caller, and one gives the address of errno.  */
static bool
is_movable (tree decl)
{
  if (DECL_STATIC_CHAIN (decl) || POINTER_TYPE_P (TREE_TYPE (TREE_TYPE (decl)))
      || stdarg_p (TREE_TYPE (decl)))
    return false;
  if (!fndecl_built_in_p (decl, BUILT_IN_NORMAL))
    return !fndecl_built_in_p (decl);
  for (tree t = TYPE_ARG_TYPES (TREE_TYPE (decl)); t; t = TREE_CHAIN (t))
    if (POINTER_TYPE_P (TREE_VALUE (t)))
      return false;
  return DECL_FUNCTION_CODE (decl) != BUILT_IN_CONSTANT_P;
}

static foreign
errno_location ()
{
  tree decl = build_fn_decl (
      "__errno_location", build_function_type_list (ptr_type_node, NULL_TREE));
  DECL_VISIBILITY (decl) = VISIBILITY_DEFAULT;
  DECL_VISIBILITY_SPECIFIED (decl) = 1;
  return { CALL_EXPR, decl, IFN_LAST, ptr_type_node, {}, ERROR_MARK };
}

static bool
has_no_effect (int flags)
{
  return (flags & (ECF_CONST | ECF_PURE))
         && !(flags & ECF_LOOPING_CONST_OR_PURE);
}

/* Whether GCC would complain of a direct call to DECL that is made now.  */
static bool
objects_to_calls (tree decl)
{
  for (const char *name : { "always_inline", "error", "warning" })
    if (lookup_attribute (name, DECL_ATTRIBUTES (decl)))
      return true;
  return false;
}

/* Whether CALL, through a pointer, may be to NODE, and a kernel could make
   that call.  The unit must have NODE's code already, whatever the kernel
   does.  */
static bool
may_be_target (gcall *call, cgraph_node *node)
{
  tree decl = node->decl, pointer = gimple_call_fn (call);
  bool is_virtual = TREE_CODE (pointer) == OBJ_TYPE_REF;
  if (!node->address_taken || node->inlined_to || node->comdat_local_p ()
      || !(node->process || TREE_ASM_WRITTEN (decl))
      || is_virtual != bool (DECL_VIRTUAL_P (decl))
      || (is_virtual
          && !tree_int_cst_equal (DECL_VINDEX (decl),
                                  OBJ_TYPE_REF_TOKEN (pointer))))
    return false;
  int flags = flags_from_decl_or_type (decl);
  return has_no_effect (flags) && (!flag_exceptions || (flags & ECF_NOTHROW))
         && prototype_p (TREE_TYPE (decl)) && is_movable (decl)
         && !objects_to_calls (decl)
         && comp_type_attributes (TREE_TYPE (decl), gimple_call_fntype (call))
                == 1
         && gimple_builtin_call_types_compatible_p (call, decl);
}

/* Return the functions without effects that CALL is likely to be to, if it is
   indirect and they are few.  */
std::vector<tree>
lifter::likely_targets (gcall *call) const
{
  std::vector<tree> targets;
  if (!m_span.may_speculate || !gimple_call_fn (call)
      || gimple_call_fndecl (call) || !gimple_call_lhs (call)
      || gimple_call_chain (call))
    return targets;
  cgraph_node *node;
  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    if (may_be_target (call, node))
      targets.push_back (node->decl);
  if (targets.size () > max_targets)
    targets.clear ();
  return targets;
}

/* Lift CALL as a choice among direct calls, and leave if it is none of them.
 */
void
lifter::lift_indirect_call (gcall *call)
{
  std::vector<tree> targets = likely_targets (call);
  if (targets.empty ())
    return refuse (REASON_CALL);
  m_bindings.is_speculative = true;
  tree pointer = gimple_call_fn (call);
  if (TREE_CODE (pointer) == OBJ_TYPE_REF)
    pointer = OBJ_TYPE_REF_EXPR (pointer);

  expr *guard = m_guard, *is_unknown = m_guard, *result = nullptr;
  for (tree decl : targets)
    {
      expr *is_target
          = define (compare (EQ_EXPR, pointer, build_fold_addr_expr (decl)));
      is_unknown = expr_and (is_unknown, expr_not (is_target));
      expr *value = call_of (call, decl);
      if (!value)
        return;
      m_guard = expr_and (guard, is_target);
      value = define (value);
      m_guard = guard;
      result = result ? expr_select (is_target, value, result) : value;
    }
  add_step (STEP_LEAVE, is_unknown);
  bind (gimple_call_lhs (call), result);
}

void
lifter::lift_call (gcall *call)
{
  tree lhs = gimple_call_lhs (call), decl = gimple_call_fndecl (call);
  if (lhs && TREE_CODE (lhs) != SSA_NAME)
    return refuse (REASON_CALL);
  if (is_atomic (call))
    return refuse (REASON_ATOMIC);
  if (lift_builtin (call))
    return;
  if (manages_memory (call))
    return lift_memory_management (call);
  if (!decl && !gimple_call_internal_p (call))
    return lift_indirect_call (call);

  expr *result = call_of (call, decl);
  if (result && lhs)
    bind (lhs, result);
  else if (result)
    define (result);
}

/* Return the value of CALL as a call of DECL, which is null if it is internal.
   Return null after a refusal, or if the call is not needed.  */
expr *
lifter::call_of (gcall *call, tree decl)
{
  bool is_indirect = decl != gimple_call_fndecl (call);
  int flags = is_indirect ? flags_from_decl_or_type (decl)
                          : gimple_call_flags (call);
  bool is_pure = has_no_effect (flags);

  auto refused = [this] (reason why, cause words = {}) -> expr * {
    refuse (why, words);
    return nullptr;
  };

  /* GCC takes sin, cos and tan for const, but they set errno for an infinity.
     That matters to the order only beside calls that set it otherwise.  */
  errno_effect effect
      = m_sets_errno ? math_errno_effect (call) : ERRNO_UNTOUCHED;
  internal_fn ifn = gimple_call_internal_p (call)
                        ? gimple_call_internal_fn (call)
                        : IFN_LAST;
  if (!is_pure && effect == ERRNO_UNTOUCHED)
    return refused (REASON_CALL);
  if (!is_indirect && stmt_could_throw_p (cfun, call))
    return refused (REASON_CALL,
                    { "it calls a function that may throw", nullptr,
                      "let GCC inline that, or declare it nothrow if it is" });
  if (gimple_call_num_args (call) > MAX_OPERANDS
      || gimple_call_num_args (call) == 0
      || !(decl ? is_movable (decl)
                      && gimple_builtin_call_types_compatible_p (call, decl)
                : ifn != IFN_LAST && direct_internal_fn_p (ifn)
                      && (flags & ECF_CONST)))
    return refused (
        REASON_CALL,
        { "it calls a function whose arguments or result are not modelled",
          nullptr, "let GCC inline that, or call it outside the nest" });
  if (decl && is_recursive (decl))
    return refused (REASON_CALL, { "it calls a recursive function, in which a "
                                   "kernel's frame could overflow the stack",
                                   nullptr, "call that outside the nest" });
  if (may_become_inexact (call, m_job->target))
    return refused (REASON_VECTOR_MATH);
  cause doubt = why_inimitable (call);
  if (doubt.text)
    return refused (REASON_OPERATION, doubt);
  if (!gimple_call_lhs (call) && is_pure)
    return nullptr;

  foreign what = { CALL_EXPR, decl,      ifn, gimple_call_return_type (call),
                   {},        ERROR_MARK };
  what.symbol = library_symbol (call);
  std::vector<expr *> args;
  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    {
      tree arg = gimple_call_arg (call, i);
      if (!is_gimple_val (arg) || TREE_CODE (TREE_TYPE (arg)) == COMPLEX_TYPE)
        return refused (REASON_TYPE);
      what.parameters.push_back (TREE_TYPE (arg));
      args.push_back (scalar (arg));
    }
  if (TREE_CODE (what.result) == COMPLEX_TYPE)
    return refused (REASON_TYPE);

  /* Built-ins are pure only in that they read the rounding mode.  */
  bool reads_memory = (flags & ECF_PURE) && decl && !fndecl_built_in_p (decl);

  /* The model takes errno for a place that nothing reads.  */
  if (reads_memory && m_sets_errno)
    return refused (
        REASON_CALL,
        { "it calls a pure function, which may read the errno that libm sets",
          nullptr,
          "use -fno-math-errno, or declare the function const if it is" });
  expr *result = foreign_operation (what, args, effect, reads_memory);
  if (effect != ERRNO_UNTOUCHED && !m_region->errno_address)
    m_region->errno_address = foreign_operation (errno_location (), {});
  return result;
}

}

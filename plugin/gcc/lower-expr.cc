/* Lowering types and operations to GENERIC.  */

#include "gcc/lower.h"

#include "gcc/lower-vector.h"

#include "internal-fn.h"

namespace polyopt
{

/* Alias groups use a clique of their own: points-to analysis owns the
   first.  */
static const unsigned short group_clique = 2;

tree
lower_type (struct type type)
{
  if (type.lanes > 1 && type.kind == KIND_BOOL)
    return truth_type_for (build_vector_type (
        build_nonstandard_integer_type (type.bits, 0), type.lanes));
  if (type.lanes > 1)
    return build_vector_type (lower_type (with_lanes (type, 1)), type.lanes);
  switch (type.kind)
    {
    case KIND_BOOL:
      return boolean_type_node;
    case KIND_POINTER:
      return ptr_type_node;
    case KIND_REAL:
      return type.bits == 32 ? float_type_node : double_type_node;
    default:
      return build_nonstandard_integer_type (type.bits,
                                             type.kind == KIND_UNSIGNED);
    }
}

static tree
lower_constant (const expr *e)
{
  tree type = lower_type (e->type);
  if (e->type.kind != KIND_REAL)
    return build_int_cst (type, e->value);
  long words[2];
  words[FLOAT_WORDS_BIG_ENDIAN] = long (uint32_t (e->value));
  words[!FLOAT_WORDS_BIG_ENDIAN] = long (uint64_t (e->value) >> 32);
  REAL_VALUE_TYPE real;
  real_from_target (&real, words, TYPE_MODE (double_type_node));
  return build_real (type, real_value_truncate (TYPE_MODE (type), real));
}

static tree
lower_conversion (tree to, tree t)
{
  tree from = TREE_TYPE (t);
  if (VECTOR_TYPE_P (to))
    return lower_vector_conversion (to, t);
  if (SCALAR_FLOAT_TYPE_P (from) != SCALAR_FLOAT_TYPE_P (to))
    return build1 (SCALAR_FLOAT_TYPE_P (to) ? FLOAT_EXPR : FIX_TRUNC_EXPR, to,
                   t);
  if (POINTER_TYPE_P (from) != POINTER_TYPE_P (to))
    t = fold_convert (pointer_sized_int_node, t);
  return fold_convert (to, t);
}

/* Accesses may alias anything of any type, and have any alignment.  Only
   their groups tell them apart.  */
static tree
lower_access (const expr *e, tree address)
{
  tree type = build_aligned_type (lower_type (e->type), BITS_PER_UNIT);
  tree any = build_pointer_type_for_mode (char_type_node, ptr_mode, true);
  tree ref = build2 (MEM_REF, type, address, build_int_cst (any, 0));
  if (e->group > 0)
    {
      MR_DEPENDENCE_CLIQUE (ref) = group_clique;
      MR_DEPENDENCE_BASE (ref) = (unsigned short)e->group;
    }
  return ref;
}

/* Return the function of WHAT, or a declaration of it that GCC will neither
   expand nor vectorise.  */
static tree
exact_function (const foreign &what)
{
  tree decl = what.decl;
  if (!what.symbol)
    return decl;
  tree plain = build_fn_decl (what.symbol, TREE_TYPE (decl));
  TREE_READONLY (plain) = TREE_READONLY (decl);
  DECL_VISIBILITY (plain) = VISIBILITY_DEFAULT;
  DECL_VISIBILITY_SPECIFIED (plain) = 1;
  return plain;
}

static tree
lower_call (const expr *e, const tree *args, const foreign &what)
{
  if (e->type.lanes > 1)
    return lower_vector_call (e, args, what);
  tree converted[MAX_OPERANDS] = {};
  for (int i = 0; i < e->n_args; i++)
    converted[i] = fold_convert (what.parameters[i], args[i]);
  tree result;
  if (what.decl)
    result = build_call_expr_loc_array (
        UNKNOWN_LOCATION, exact_function (what), e->n_args, converted);
  else if (what.code == CALL_EXPR)
    result = build_call_expr_internal_loc_array (
        UNKNOWN_LOCATION, what.ifn, what.result, e->n_args, converted);
  else if (e->n_args == 1)
    result = build1 (what.code, what.result, converted[0]);
  else
    result = build2 (what.code, what.result, converted[0], converted[1]);
  if (what.part != ERROR_MARK)
    result = build1 (what.part, what.result, result);
  return fold_convert (lower_type (e->type), result);
}

static tree
lower_overflow_test (const expr *e, const tree *args)
{
  tree type = TREE_TYPE (args[0]);
  tree both = build_call_expr_internal_loc (
      UNKNOWN_LOCATION,
      e->op == OP_ADD_OVERFLOWS ? IFN_ADD_OVERFLOW : IFN_MUL_OVERFLOW,
      build_complex_type (type), 2, args[0], args[1]);
  return build2 (NE_EXPR, boolean_type_node,
                 build1 (IMAGPART_EXPR, type, both), build_zero_cst (type));
}

static tree_code
code_of (const expr *e)
{
  bool is_vector = e->type.lanes > 1;
  switch (e->op)
    {
    case OP_ADD:
      return PLUS_EXPR;
    case OP_SUB:
      return MINUS_EXPR;
    case OP_MUL:
      return MULT_EXPR;
    case OP_DIV:
      return e->type.kind == KIND_REAL ? RDIV_EXPR : TRUNC_DIV_EXPR;
    case OP_REM:
      return TRUNC_MOD_EXPR;
    case OP_FLOOR_DIV:
      return FLOOR_DIV_EXPR;
    case OP_MIN:
      return MIN_EXPR;
    case OP_MAX:
      return MAX_EXPR;
    case OP_BIT_AND:
      return BIT_AND_EXPR;
    case OP_BIT_OR:
      return BIT_IOR_EXPR;
    case OP_BIT_XOR:
      return BIT_XOR_EXPR;
    case OP_SHL:
      return LSHIFT_EXPR;
    case OP_SHR:
      return RSHIFT_EXPR;
    case OP_NEG:
      return NEGATE_EXPR;
    case OP_ABS:
      return ABS_EXPR;
    case OP_BIT_NOT:
      return BIT_NOT_EXPR;
    case OP_LT:
      return LT_EXPR;
    case OP_LE:
      return LE_EXPR;
    case OP_EQ:
      return EQ_EXPR;
    case OP_NE:
      return NE_EXPR;
    case OP_NOT:
      return is_vector ? BIT_NOT_EXPR : TRUTH_NOT_EXPR;
    case OP_AND:
      return is_vector ? BIT_AND_EXPR : TRUTH_AND_EXPR;
    case OP_OR:
      return is_vector ? BIT_IOR_EXPR : TRUTH_OR_EXPR;
    default:
      gcc_unreachable ();
    }
}

static bool
is_made_of_inputs (const expr *e)
{
  if (e->op == OP_VAR)
    return e->var->kind == VAR_INPUT || e->var->kind == VAR_PRELOAD;
  return std::all_of (e->arg, e->arg + e->n_args, is_made_of_inputs);
}

/* The model expands polynomials, so the source may never form such a product.
   It may overflow, though the sum that it is part of does not.  */
static bool
is_product_of_sizes (const expr *e)
{
  return e->op == OP_MUL && same_type (e->type, INDEX_TYPE)
         && e->arg[1]->op != OP_CONST && is_made_of_inputs (e);
}

static tree
lower_arithmetic (const expr *e, const tree *args)
{
  tree type = lower_type (e->type);
  tree_code code = code_of (e);
  bool wraps = e->type.kind == KIND_WRAPPING || is_product_of_sizes (e)
               || (e->type.kind == KIND_SIGNED && e->type.lanes > 1);
  if (wraps && e->op == OP_ABS && VECTOR_TYPE_P (type))
    return lower_vector_abs (args[0]);
  if (wraps && e->op == OP_ABS)
    return lower_conversion (
        type, build1 (ABSU_EXPR, unsigned_type_for (type), args[0]));

  tree in = wraps && (e->op <= OP_MUL || e->op == OP_NEG)
                ? unsigned_type_for (type)
                : type;
  tree a = in == type ? args[0] : lower_conversion (in, args[0]);
  tree result
      = e->n_args == 1
            ? build1 (code, in, a)
            : build2 (code, in, a,
                      in == type ? args[1] : lower_conversion (in, args[1]));

  /* GCC 12's vectoriser may fuse a product into alternating sums and
     differences even when told not to contract.  */
  if (e->op == OP_MUL && SCALAR_FLOAT_TYPE_P (type)
      && flag_fp_contract_mode != FP_CONTRACT_FAST && !flag_associative_math)
    return build1 (PAREN_EXPR, type, result);
  return in == type ? result : lower_conversion (type, result);
}

static tree
shift_right (tree t, int bits)
{
  return build2 (RSHIFT_EXPR, TREE_TYPE (t), t,
                 build_int_cst (integer_type_node, bits));
}

/* Return the floor of A / DIVISOR, which is positive.  For a negative A that
   is ~(~A / DIVISOR).  GCC expands a FLOOR_DIV_EXPR likewise, but GCC 16's
   vectoriser may first narrow it to an unsigned type, and then crashes.  */
static tree
lower_floor_division (tree a, int64_t divisor)
{
  tree type = TREE_TYPE (a), natural = unsigned_type_for (type);
  if (pow2p_hwi (divisor))
    return shift_right (a, exact_log2 (divisor));
  auto flip_if_negative = [&] (tree t) {
    return TYPE_UNSIGNED (type)
               ? t
               : build2 (BIT_XOR_EXPR, type, t,
                         shift_right (a, TYPE_PRECISION (type) - 1));
  };
  tree quotient = build2 (TRUNC_DIV_EXPR, natural,
                          fold_convert (natural, flip_if_negative (a)),
                          build_int_cst (natural, divisor));
  return flip_if_negative (fold_convert (type, quotient));
}

tree
lower_operation (const expr *e, const tree *args, const bindings &bindings)
{
  tree type = lower_type (e->type);
  if (e->op == OP_ADD && e->type.kind == KIND_POINTER)
    return build2 (POINTER_PLUS_EXPR, type, args[0],
                   fold_convert (sizetype, args[1]));
  if (e->op == OP_FLOOR_DIV && e->arg[1]->op == OP_CONST
      && e->arg[1]->value > 0)
    return lower_floor_division (args[0], e->arg[1]->value);
  switch (e->op)
    {
    case OP_CONST:
      return lower_constant (e);
    case OP_BARRIER:
      /* GCC would take a vector apart.  Its kernel does not reassociate.  */
      return SCALAR_FLOAT_TYPE_P (type) ? build1 (PAREN_EXPR, type, args[0])
                                        : args[0];
    case OP_SELECT:
      if (e->type.lanes == 1 && is_integer (e->type)
          && (e->arg[0]->traits & DEPENDS_ON_DATA))
        return build_select (type, args[0], args[1], args[2]);
      return build3 (e->type.lanes > 1 ? VEC_COND_EXPR : COND_EXPR, type,
                     args[0], args[1], args[2]);
    case OP_CONVERT:
      if (!VECTOR_BOOLEAN_TYPE_P (type))
        return lower_conversion (type, args[0]);
      /* Fall through.  */
    case OP_EXTRACT:
    case OP_SHUFFLE:
    case OP_ANY:
    case OP_MASKED:
      return lower_vector_operation (e, args);
    case OP_DOT:
      return build_dot (type, args[0], args[1]);
    case OP_BITCAST:
      return build1 (VIEW_CONVERT_EXPR, type, args[0]);
    case OP_LOAD:
      return lower_access (e, args[0]);
    case OP_SPLAT:
      return build_vector_from_val (type, args[0]);
    case OP_CALL:
      return lower_call (e, args, bindings.callees[e->callee->handle]);

    case OP_ADD_OVERFLOWS:
    case OP_MUL_OVERFLOWS:
      return lower_overflow_test (e, args);
    default:
      return lower_arithmetic (e, args);
    }
}

}

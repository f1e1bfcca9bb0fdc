/* Lifting conversions, comparisons and arithmetic, real and complex.  */

#include "gcc/lifter.h"

#include "gcc/lower-vector.h"
#include "gcc/thread-blind.h"

#include "internal-fn.h"

namespace polyopt
{

/* GIMPLE converts to a bool by truncating.  */
expr *
lifter::convert (struct type type, expr *e)
{
  /* The core takes an address for its base plus its offset, without a wrap. */
  if (flag_wrapv_pointer && e->type.kind == KIND_POINTER
      && type.kind != KIND_POINTER)
    e = expr_unary (
        OP_BARRIER,
        expr_convert (scalar_type (KIND_UNSIGNED, e->type.bits), e));
  if (type.kind != KIND_BOOL || e->type.kind == KIND_BOOL)
    return expr_convert (type, e);
  e = expr_convert (scalar_type (KIND_UNSIGNED, 8), e);
  return expr_with_int (OP_NE, expr_with_int (OP_BIT_AND, e, 1), 0);
}

expr *
lifter::foreign_operation (const foreign &what, std::vector<expr *> args,
                           errno_effect effect, bool reads_memory)
{
  size_t handle = 0;
  for (; handle < m_callees.size (); handle++)
    {
      const foreign &old = m_bindings.callees[handle];
      if (old.code == what.code && old.decl == what.decl && old.ifn == what.ifn
          && old.result == what.result && old.parameters == what.parameters
          && old.part == what.part && old.symbol == what.symbol)
        break;
    }
  if (handle == m_callees.size ())
    {
      const char *name
          = what.decl ? IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (what.decl))
            : what.code == CALL_EXPR ? internal_fn_name (what.ifn)
                                     : get_tree_code_name (what.code);
      callee *c = NEW (m_job->arena, callee);
      *c = { name + (*name == '*'),
             int (handle),
             effect,
             reads_memory,
             false,
             what.decl && !is_thread_blind (what.decl),
             what.decl && !is_mathematics (what.decl),
             vector_form_of (what),
             is_instruction (what),
             extremum_of (what) };
      m_callees.push_back (c);
      m_bindings.callees.push_back (what);
    }
  return expr_call (m_ir, type_of (what.result), m_callees[handle],
                    int (args.size ()), args.data ());
}

expr *
lifter::compare (tree_code code, tree a, tree b)
{
  value x = operand (a), y = operand (b);
  if (x.imaginary)
    {
      expr *equal = expr_and (expr_binary (OP_EQ, x.real, y.real),
                              expr_binary (OP_EQ, x.imaginary, y.imaginary));
      return code == EQ_EXPR ? equal : expr_not (equal);
    }
  expr *left = x.real, *right = y.real;
  if (left->type.kind == KIND_BOOL)
    {
      if (right->op == OP_CONST && (code == EQ_EXPR || code == NE_EXPR))
        return (code == EQ_EXPR) == bool (right->value) ? left
                                                        : expr_not (left);
      left = expr_to_index (left);
      right = expr_to_index (right);
    }

  /* Pointers with one base are ordered by their offsets, unless they wrap.  */
  if (left->type.kind == KIND_POINTER && flag_wrapv_pointer && code != EQ_EXPR
      && code != NE_EXPR)
    {
      left = expr_convert (scalar_type (KIND_UNSIGNED, left->type.bits), left);
      right = expr_convert (left->type, right);
    }
  switch (code)
    {
    case LT_EXPR:
      return expr_lt (left, right);
    case LE_EXPR:
      return expr_le (left, right);
    case GT_EXPR:
      return expr_lt (right, left);
    case GE_EXPR:
      return expr_le (right, left);
    case EQ_EXPR:
    case NE_EXPR:
      return expr_binary (code == EQ_EXPR ? OP_EQ : OP_NE, left, right);
    default:
      return foreign_operation ({ code,
                                  NULL_TREE,
                                  IFN_LAST,
                                  boolean_type_node,
                                  { TREE_TYPE (a), TREE_TYPE (b) },
                                  ERROR_MARK },
                                { left, right });
    }
}

/* Return the operation that CODE is on values of KIND, or OP_CONST.  */
static op
plain_op (tree_code code, int kind)
{
  static const struct
  {
    tree_code code;
    op on_numbers, on_bools;
  } table[] = {
    { PLUS_EXPR, OP_ADD, OP_CONST },
    { MINUS_EXPR, OP_SUB, OP_CONST },
    { MULT_EXPR, OP_MUL, OP_AND },
    { RDIV_EXPR, OP_DIV, OP_CONST },
    { TRUNC_DIV_EXPR, OP_DIV, OP_CONST },
    { EXACT_DIV_EXPR, OP_DIV, OP_CONST },
    { TRUNC_MOD_EXPR, OP_REM, OP_CONST },
    { FLOOR_DIV_EXPR, OP_FLOOR_DIV, OP_CONST },
    { MIN_EXPR, OP_MIN, OP_AND },
    { MAX_EXPR, OP_MAX, OP_OR },
    { BIT_AND_EXPR, OP_BIT_AND, OP_AND },
    { BIT_IOR_EXPR, OP_BIT_OR, OP_OR },
    { BIT_XOR_EXPR, OP_BIT_XOR, OP_CONST },
    { LSHIFT_EXPR, OP_SHL, OP_CONST },
    { RSHIFT_EXPR, OP_SHR, OP_CONST },
    { NEGATE_EXPR, OP_NEG, OP_CONST },
    { ABS_EXPR, OP_ABS, OP_CONST },
    { BIT_NOT_EXPR, OP_BIT_NOT, OP_NOT },
  };
  for (const auto &row : table)
    if (row.code == code && kind != KIND_POINTER)
      return kind == KIND_BOOL ? row.on_bools : row.on_numbers;
  return OP_CONST;
}

/* Return X modulo Y, with the sign of Y.  */
static expr *
floor_mod (expr *x, expr *y)
{
  expr *rest = expr_binary (OP_REM, x, y), *zero = expr_zero (x->ir, x->type);
  expr *differs = expr_or (expr_and (expr_lt (zero, y), expr_lt (rest, zero)),
                           expr_and (expr_lt (y, zero), expr_lt (zero, rest)));
  return expr_select (differs, expr_add (rest, y), rest);
}

/* Return CODE applied to A, and to B unless that is null.  */
expr *
lifter::scalar_operation (tree_code code, tree type, tree a, tree b)
{
  struct type result = type_of (type);
  if (TREE_CODE_CLASS (code) == tcc_comparison)
    return convert (result, compare (code, a, b));
  expr *x = scalar (a), *y = b ? scalar (b) : nullptr;
  if (!job_ok (m_job))
    return expr_zero (m_ir, result);

  switch (code)
    {
    CASE_CONVERT:
    case FLOAT_EXPR:
    case FIX_TRUNC_EXPR:
      return convert (result, x);
    case PAREN_EXPR:
      return result.kind == KIND_REAL ? expr_unary (OP_BARRIER, x) : x;
    case POINTER_PLUS_EXPR:
      return expr_add (x, index (b));
    case POINTER_DIFF_EXPR:
      return expr_convert (result,
                           expr_sub (expr_to_index (x), expr_to_index (y)));
    case FLOOR_MOD_EXPR:
      return floor_mod (x, y);
    case ABSU_EXPR:
      return expr_convert (
          result, expr_unary (OP_ABS, expr_convert (scalar_type (KIND_WRAPPING,
                                                                 result.bits),
                                                    x)));
    default:
      break;
    }
  if (op known = plain_op (code, result.kind))
    return y ? expr_binary (known, x, y) : expr_unary (known, x);
  if (y)
    return foreign_operation ({ code,
                                NULL_TREE,
                                IFN_LAST,
                                type,
                                { TREE_TYPE (a), TREE_TYPE (b) },
                                ERROR_MARK },
                              { x, y });
  return foreign_operation (
      { code, NULL_TREE, IFN_LAST, type, { TREE_TYPE (a) }, ERROR_MARK },
      { x });
}

/* These give the same bits as GCC's own lowering.  */
value
lifter::complex_operation (tree_code code, tree type, tree a, tree b)
{
  value x = operand (a), y = b ? operand (b) : value ();
  switch (job_ok (m_job) ? code : ERROR_MARK)
    {
    case COMPLEX_EXPR:
      return value (x.real, y.real);
    case PLUS_EXPR:
    case MINUS_EXPR:
      {
        op sign = code == PLUS_EXPR ? OP_ADD : OP_SUB;
        return value (expr_binary (sign, x.real, y.real),
                      expr_binary (sign, x.imaginary, y.imaginary));
      }
    case NEGATE_EXPR:
      return value (expr_unary (OP_NEG, x.real),
                    expr_unary (OP_NEG, x.imaginary));
    case CONJ_EXPR:
      return value (x.real, expr_unary (OP_NEG, x.imaginary));
    case PAREN_EXPR:
      return value (expr_unary (OP_BARRIER, x.real),
                    expr_unary (OP_BARRIER, x.imaginary));
    case MULT_EXPR:
      break;
    default:
      refuse (REASON_OPERATION);
      return operand (build_zero_cst (type));
    }

  expr *real = expr_sub (expr_mul (x.real, y.real),
                         expr_mul (x.imaginary, y.imaginary));
  expr *imaginary = expr_add (expr_mul (x.real, y.imaginary),
                              expr_mul (x.imaginary, y.real));
  tree part = TREE_TYPE (type);
  if (flag_complex_method < 2 || !HONOR_NANS (part))
    return value (real, imaginary);

  /* C asks the library about infinities if either part is not a number.  */
  real = define (real);
  imaginary = define (imaginary);
  expr *doubtful
      = define (expr_or (expr_binary (OP_NE, real, real),
                         expr_binary (OP_NE, imaginary, imaginary)));
  tree routine = builtin_decl_explicit (built_in_function (
      BUILT_IN_COMPLEX_MUL_MIN + TYPE_MODE (type) - MIN_MODE_COMPLEX_FLOAT));
  auto careful = [&] (tree_code which) {
    return foreign_operation ({ CALL_EXPR,
                                routine,
                                IFN_LAST,
                                part,
                                { part, part, part, part },
                                which },
                              { x.real, x.imaginary, y.real, y.imaginary });
  };
  real = expr_select (doubtful, careful (REALPART_EXPR), real);
  return value (real,
                expr_select (doubtful, careful (IMAGPART_EXPR), imaginary));
}

/* Return the value of the right side of ASSIGN, which is not in memory.  */
value
lifter::operation (gassign *assign)
{
  tree_code code = gimple_assign_rhs_code (assign);
  tree type = TREE_TYPE (gimple_assign_lhs (assign));
  tree a = gimple_assign_rhs1 (assign), b = gimple_assign_rhs2 (assign);
  switch (code)
    {
    case REALPART_EXPR:
      return operand (TREE_OPERAND (a, 0)).real;
    case IMAGPART_EXPR:
      return operand (TREE_OPERAND (a, 0)).imaginary;
    case VIEW_CONVERT_EXPR:
      {
        value v = operand (TREE_OPERAND (a, 0));
        struct type to = type_of (type);
        if (v.imaginary || TREE_CODE (type) == COMPLEX_TYPE
            || to.kind == KIND_BOOL || v.real->type.kind == KIND_BOOL)
          break;
        return expr_typed (OP_BITCAST, to, v.real);
      }
    case COND_EXPR:
      {
        expr *test = COMPARISON_CLASS_P (a)
                         ? compare (TREE_CODE (a), TREE_OPERAND (a, 0),
                                    TREE_OPERAND (a, 1))
                         : scalar (a);
        value x = operand (b), y = operand (gimple_assign_rhs3 (assign));
        if (test->type.kind != KIND_BOOL)
          test = expr_with_int (OP_NE, test, 0);
        return choose (type, test, x, y);
      }
    default:
      if (gimple_assign_single_p (assign))
        return operand (a);
      if (gimple_assign_rhs_class (assign) == GIMPLE_TERNARY_RHS)
        break;
      if (TREE_CODE (type) == COMPLEX_TYPE)
        return complex_operation (code, type, a, b);
      return scalar_operation (code, type, a, b);
    }
  refuse (REASON_OPERATION);
  return operand (build_zero_cst (type));
}

}

/* Algebraic simplification of scalar integer and boolean expressions.  */

#include "ir/fold.h"

static bool
is_const (const struct expr *e)
{
  return e->op == OP_CONST;
}

static bool
less (struct type type, int64_t a, int64_t b)
{
  return is_signed (type) ? a < b : (uint64_t)a < (uint64_t)b;
}

/* Set *RESULT to A OP B in TYPE, before truncation.  Return false if the
   operation is undefined, or is not worth folding.  */
static bool
evaluate (enum op op, struct type type, int64_t a, int64_t b, int64_t *result)
{
  uint64_t x = (uint64_t)a, y = (uint64_t)b, z;
  bool divisible = b > 0 && (a >= 0 || is_signed (type));
  switch (op)
    {
    case OP_ADD:
      z = x + y;
      break;
    case OP_SUB:
      z = x - y;
      break;
    case OP_MUL:
      z = x * y;
      break;
    case OP_DIV:
    case OP_REM:
    case OP_FLOOR_DIV:
      if (!divisible)
        return false;
      z = op == OP_REM ? a % b : a / b - (op == OP_FLOOR_DIV && a % b < 0);
      break;
    case OP_MIN:
    case OP_MAX:
      z = less (type, a, b) == (op == OP_MIN) ? x : y;
      break;
    case OP_BIT_AND:
      z = x & y;
      break;
    case OP_BIT_OR:
      z = x | y;
      break;
    case OP_BIT_XOR:
      z = x ^ y;
      break;
    case OP_SHL:
    case OP_SHR:
      if (y >= type.bits)
        return false;
      z = op == OP_SHL ? x << y : less (type, a, 0) ? ~(~x >> y) : x >> y;
      break;
    case OP_LT:
      z = less (type, a, b);
      break;
    case OP_LE:
      z = !less (type, b, a);
      break;
    case OP_EQ:
    case OP_NE:
      z = (a == b) == (op == OP_EQ);
      break;
    case OP_ADD_OVERFLOWS:
      z = __builtin_add_overflow (a, b, result);
      break;
    case OP_MUL_OVERFLOWS:
      z = __builtin_mul_overflow (a, b, result);
      break;
    default:
      return false;
    }
  *result = (int64_t)z;
  return true;
}

/* Return E without a constant term, which goes to *OFFSET.  */
static struct expr *
strip_offset (struct expr *e, int64_t *offset)
{
  bool has_offset = e->op == OP_ADD && is_const (e->arg[1]);
  *offset = has_offset ? e->arg[1]->value : 0;
  return has_offset ? e->arg[0] : e;
}

/* Fold E, whose operands differ by a constant and cannot wrap.  */
static struct expr *
fold_related (const struct expr *e, int64_t a, int64_t b)
{
  int64_t result;
  if (e->op == OP_MIN || e->op == OP_MAX)
    return e->arg[(a < b) != (e->op == OP_MIN)];
  if ((e->op == OP_SUB || op_is_comparison (e->op))
      && evaluate (e->op, INDEX_TYPE, a, b, &result))
    return expr_int (e->ir, e->type, result);
  return NULL;
}

/* Fold A OP B, where only B is a constant.  */
static struct expr *
fold_with_constant (enum op op, struct expr *a, struct expr *b)
{
  int64_t offset, sum;
  switch (op)
    {
    case OP_ADD:
      {
        struct expr *rest = strip_offset (a, &offset);
        if (b->value == 0)
          return a;
        if (rest == a || __builtin_add_overflow (offset, b->value, &sum)
            || (is_signed (b->type)
                && (sum < type_min (b->type) || sum > type_max (b->type))))
          return NULL;
        return expr_plus (rest, sum);
      }
    case OP_SUB:
      if (is_signed (b->type) && b->value == type_min (b->type))
        return NULL;
      return expr_add (a, expr_unary (OP_NEG, b));
    case OP_NE:
      return a->op == OP_CONVERT && a->arg[0]->type.kind == KIND_BOOL
                     && b->value == 0
                 ? a->arg[0]
                 : NULL;
    case OP_MUL:
      return b->value == 0 ? b : b->value == 1 ? a : NULL;
    case OP_DIV:
    case OP_FLOOR_DIV:
      return b->value == 1 ? a : NULL;
    case OP_SHL:
    case OP_SHR:
      return b->value == 0 ? a : NULL;
    case OP_ADD_OVERFLOWS:
    case OP_MUL_OVERFLOWS:
      if (b->value == 0 || (b->value == 1 && op == OP_MUL_OVERFLOWS))
        return expr_bool (a->ir, false);
      return NULL;
    default:
      return NULL;
    }
}

static bool
commutes (enum op op)
{
  return op == OP_ADD || op == OP_MUL || op == OP_MIN || op == OP_MAX
         || op == OP_EQ || op == OP_NE || op == OP_BIT_AND
         || op == OP_ADD_OVERFLOWS || op == OP_MUL_OVERFLOWS;
}

/* Return the pointer that E is, perhaps as an index, or null.  */
static struct expr *
as_pointer (struct expr *e)
{
  if (e->op == OP_CONVERT && same_type (e->type, INDEX_TYPE))
    e = e->arg[0];
  return e->type.kind == KIND_POINTER ? e : NULL;
}

/* Fold E if it compares or subtracts two addresses with one base.  */
static struct expr *
fold_addresses (const struct expr *e)
{
  struct expr *a = as_pointer (e->arg[0]), *b = as_pointer (e->arg[1]);
  if (!a || !b || address_base (a) != address_base (b)
      || address_base (a)->op == OP_CONST
      || (e->op != OP_SUB && !op_is_comparison (e->op)))
    return NULL;
  return expr_binary (e->op, address_offset (a), address_offset (b));
}

static struct expr *
fold_arithmetic (const struct expr *e)
{
  struct expr *a = e->arg[0], *b = e->arg[1], *offsets = fold_addresses (e);
  int64_t x, y;
  if (offsets)
    return offsets;
  if (is_const (a) && is_const (b))
    return evaluate (e->op, a->type, a->value, b->value, &x)
               ? expr_int (e->ir, e->type, x)
               : NULL;
  if (is_const (b))
    return fold_with_constant (e->op, a, b);
  if (is_const (a) && commutes (e->op) && same_type (a->type, b->type))
    return expr_binary (e->op, b, a);
  if (strip_offset (a, &x) == strip_offset (b, &y)
      && (x == y || a->type.kind == KIND_SIGNED))
    return fold_related (e, x, y);
  return NULL;
}

static struct expr *
fold_not (struct expr *a)
{
  if (is_const (a))
    return expr_bool (a->ir, !a->value);
  if (a->op == OP_NOT)
    return a->arg[0];
  if (a->op == OP_AND || a->op == OP_OR)
    return a->size == MAX_EXPR_SIZE
               ? NULL
               : expr_binary (a->op == OP_AND ? OP_OR : OP_AND,
                              expr_not (a->arg[0]), expr_not (a->arg[1]));
  if (a->op == OP_EQ || a->op == OP_NE)
    return expr_binary (a->op == OP_EQ ? OP_NE : OP_EQ, a->arg[0], a->arg[1]);
  if (op_is_comparison (a->op) && is_integer (a->arg[0]->type))
    return expr_binary (a->op == OP_LT ? OP_LE : OP_LT, a->arg[1], a->arg[0]);
  return NULL;
}

/* Whether B is the negation of A.  Building that would fold its parts, and
   so negate them again.  */
static bool
is_negation (struct expr *a, struct expr *b)
{
  if (a->op != OP_AND && a->op != OP_OR)
    return b == expr_not (a);
  return b->op == (a->op == OP_AND ? OP_OR : OP_AND) && a->size < MAX_EXPR_SIZE
         && is_negation (a->arg[1], b->arg[1])
         && is_negation (a->arg[0], b->arg[0]);
}

static struct expr *
fold_logic (enum op op, struct expr *a, struct expr *b)
{
  bool neutral = op == OP_AND;
  if (is_const (a))
    return a->value == neutral ? b : a;
  if (is_const (b))
    return b->value == neutral ? a : b;
  if (a == b)
    return a;
  /* A || (!A && X) is A || X.  */
  if (b->op == (neutral ? OP_OR : OP_AND) && is_negation (a, b->arg[0]))
    return expr_binary (op, a, b->arg[1]);
  return NULL;
}

static struct expr *
fold_select (struct expr *c, struct expr *a, struct expr *b)
{
  if (is_const (c))
    return c->value ? a : b;
  if (a == b)
    return a;
  if (c->op == OP_NOT)
    return expr_select (c->arg[0], b, a);
  if (a->type.kind == KIND_BOOL && is_const (b))
    return b->value ? expr_or (expr_not (c), a) : expr_and (c, a);
  if (a->type.kind == KIND_BOOL && is_const (a))
    return a->value ? expr_or (c, b) : expr_and (expr_not (c), b);
  if ((c->op == OP_LT || c->op == OP_LE) && is_integer (a->type)
      && a->type.kind != KIND_POINTER)
    {
      if (c->arg[0] == a && c->arg[1] == b)
        return expr_min (a, b);
      if (c->arg[0] == b && c->arg[1] == a)
        return expr_max (a, b);
    }
  return NULL;
}

static struct expr *
fold_convert (struct type type, struct expr *a)
{
  if (same_type (type, a->type))
    return a;
  if (type.kind == KIND_REAL || a->type.kind == KIND_REAL)
    return NULL;
  if (is_const (a))
    return expr_int (a->ir, type, a->value);
  if (a->op == OP_CONVERT && is_integer (type) && is_integer (a->type)
      && is_integer (a->arg[0]->type) && type.bits <= a->type.bits)
    return expr_convert (type, a->arg[0]);
  return NULL;
}

struct expr *
fold_expr (const struct expr *e)
{
  struct expr *a = e->arg[0];
  if (e->type.lanes > 1 || a->type.lanes > 1)
    return e->op == OP_CONVERT && same_type (e->type, a->type) ? a : NULL;
  switch (e->op)
    {
    case OP_NOT:
      return fold_not (a);
    case OP_AND:
    case OP_OR:
      return fold_logic (e->op, a, e->arg[1]);
    case OP_SELECT:
      return fold_select (a, e->arg[1], e->arg[2]);
    case OP_CONVERT:
      return fold_convert (e->type, a);
    case OP_NEG:
    case OP_BIT_NOT:
      if (!is_const (a) || !is_integer (a->type))
        return NULL;
      return expr_int (e->ir, e->type,
                       (int64_t)(~(uint64_t)a->value + (e->op == OP_NEG)));
    default:
      if (e->op == OP_CALL || e->n_args != 2 || !is_integer (a->type))
        return NULL;
      return fold_arithmetic (e);
    }
}

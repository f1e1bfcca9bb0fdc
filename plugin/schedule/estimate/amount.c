/* Numbers that may be known only at run time.  */

#include "schedule/estimate/amount.h"

#include "scan/checked.h"

#include <math.h>

enum
{
  /* A factor that is no integer is doubled until it is so large that rounding
     changes it by less than 2%.  */
  PRECISE_FACTOR = 32
};

#define SMALLEST_FACTOR 0x1p-32
#define LARGEST 0x1p62

static int64_t
truncated (double value)
{
  return (int64_t)(value > LARGEST    ? LARGEST
                   : value < -LARGEST ? -LARGEST
                                      : value);
}

struct amount
amount_of (struct calculator *calculator, struct expr *e)
{
  if (e->op == OP_CONST)
    return constant ((double)e->value);
  void **var = memo_at (&calculator->variables, e, NULL);
  if (!*var)
    *var = e->op == OP_VAR ? e : emit_var (calculator->block, "amount", e);
  return (struct amount){ 0, *var, calculator };
}

struct expr *
amount_expr (struct ir *ir, struct amount a)
{
  struct expr *value
      = expr_index (ir, truncated (a.value + (a.value < 0 ? -0.5 : 0.5)));
  return a.var ? wrapping (OP_ADD, a.var, value) : value;
}

/* Return A OP B, where they are not both constants.  */
static struct amount
compute (enum op op, struct amount a, struct amount b)
{
  struct calculator *c = a.var ? a.calculator : b.calculator;
  if (!c)
    __builtin_unreachable ();
  struct expr *x = amount_expr (c->ir, a), *y = amount_expr (c->ir, b);
  return amount_of (c, op <= OP_MUL ? wrapping (op, x, y)
                                    : expr_binary (op, x, y));
}

static struct amount
variable_part (struct amount a)
{
  a.value = 0;
  return a;
}

struct amount
plus (struct amount a, struct amount b)
{
  struct amount sum
      = !a.var   ? b
        : !b.var ? a
                 : compute (OP_ADD, variable_part (a), variable_part (b));
  sum.value = a.value + b.value;
  return sum;
}

struct amount
minus (struct amount a, struct amount b)
{
  return b.var ? compute (OP_SUB, a, b) : plus (a, constant (-b.value));
}

struct amount
scaled (struct amount a, double factor)
{
  if (!a.var || fabs (factor) < SMALLEST_FACTOR)
    return constant (a.value * factor);
  if (factor == 1)
    return a;
  int shift = 0;
  for (;
       fabs (factor) < PRECISE_FACTOR && factor != (double)truncated (factor);
       shift++)
    factor *= 2;
  struct amount product = compute (OP_MUL, a, constant (factor));
  return shift ? compute (OP_SHR, product, constant (shift)) : product;
}

struct amount
times (struct amount a, struct amount b)
{
  return !a.var   ? scaled (b, a.value)
         : !b.var ? scaled (a, b.value)
                  : compute (OP_MUL, a, b);
}

struct amount
least (struct amount a, struct amount b)
{
  if (a.var == b.var)
    return a.value < b.value ? a : b;
  return compute (OP_MIN, a, b);
}

struct amount
most (struct amount a, struct amount b)
{
  if (a.var == b.var)
    return a.value < b.value ? b : a;
  return compute (OP_MAX, a, b);
}

struct amount
quotient (struct amount a, struct amount b)
{
  return a.var || b.var ? compute (b.var ? OP_DIV : OP_FLOOR_DIV, a, b)
                        : constant ((double)truncated (a.value / b.value));
}

struct amount
ceiling (struct amount a, int b)
{
  return quotient (plus (a, constant (b - 1)), constant (b));
}

struct amount
alignment (struct amount a)
{
  if (a.var)
    return compute (OP_BIT_AND, a, minus (constant (0), a));
  return constant ((double)(truncated (a.value) & -truncated (a.value)));
}

struct amount
if_at_most (struct amount a, double limit, struct amount yes, struct amount no)
{
  if (!a.var)
    return a.value <= limit ? yes : no;
  struct ir *ir = a.var->ir;
  return amount_of (
      a.calculator,
      expr_select (expr_with_int (OP_LE, a.var, truncated (limit - a.value)),
                   amount_expr (ir, yes), amount_expr (ir, no)));
}

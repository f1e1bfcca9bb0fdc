/* Divisions that cannot trap.  */

#include "ir/expr.h"

static struct expr *
safe_division (enum op op, struct expr *a, struct expr *b)
{
  struct expr *zero = expr_zero (a->ir, a->type);
  struct expr *result = expr_binary (op, a, b);
  if (is_signed (a->type))
    result
        = expr_select (expr_with_int (OP_EQ, b, -1),
                       op == OP_REM ? zero : expr_unary (OP_NEG, a), result);
  return expr_select (expr_with_int (OP_EQ, b, 0), zero, result);
}

/* Doing this twice gives the same expression, and so the same parameter.  */
static struct expr *
disarm_division (struct expr *e, void *data)
{
  if (!(e->traits & HAS_DIVISION))
    return e;
  struct expr *d = e;
  for (int i = 0; i <= is_signed (e->type) && d->op == OP_SELECT; i++)
    d = d->arg[2];
  if ((d->op != OP_DIV && d->op != OP_REM && d->op != OP_FLOOR_DIV)
      || (d != e && e != safe_division (d->op, d->arg[0], d->arg[1])))
    return NULL;
  struct expr *a = expr_rewrite (d->arg[0], disarm_division, data);
  return safe_division (d->op, a,
                        expr_rewrite (d->arg[1], disarm_division, data));
}

struct expr *
without_traps (struct expr *e)
{
  return expr_rewrite (e, disarm_division, NULL);
}

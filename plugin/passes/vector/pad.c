/* Operations on pairs of floats.

   x86 does those in registers of four, and before GCC 14 the other two lanes
   hold whatever was there, and raise its flags.  So each pair is repeated.  */

#include "passes/vector/widen.h"

static bool
is_pair_of_floats (struct type type)
{
  return type.kind == KIND_REAL && type.bits == 32 && type.lanes == 2;
}

/* Whether E would operate on lanes that it does not have.  A conversion to or
   from a full register takes only two.  */
static bool
needs_padding (const struct expr *e)
{
  if (e->op == OP_CONVERT)
    return (is_pair_of_floats (e->type) || is_pair_of_floats (e->arg[0]->type))
           && e->type.bits < 64 && e->arg[0]->type.bits < 64;
  return e->n_args > 0 && is_pair_of_floats (e->arg[0]->type)
         && (e->op <= OP_MAX || op_is_comparison (e->op) || e->op == OP_CALL);
}

/* Return the two lanes of E twice.  */
static struct expr *
twice (struct expr *e)
{
  struct type wide = with_lanes (e->type, 4);
  if (e->op == OP_SPLAT)
    return expr_splat (expr_rewrite (e->arg[0], pad_pairs, NULL), 4);
  if (!needs_padding (e))
    {
      struct type both = scalar_type (KIND_UNSIGNED, 2 * e->type.bits);
      e = expr_typed (OP_BITCAST, both, expr_rewrite (e, pad_pairs, NULL));
      return expr_typed (OP_BITCAST, wide, expr_splat (e, 2));
    }
  struct expr *args[MAX_OPERANDS];
  for (int i = 0; i < e->n_args; i++)
    args[i] = twice (e->arg[i]);
  return e->op == OP_CALL ? expr_call (e->ir, wide, e->callee, e->n_args, args)
                          : expr_apply (e->op, wide, e->n_args, args);
}

struct expr *
pad_pairs (struct expr *e, void *data)
{
  (void)data;
  if (!needs_padding (e))
    return NULL;
  if (e->type.kind != KIND_BOOL)
    return expr_extract (twice (e), 0, 2);
  struct expr *numbers = expr_extract (mask_as_numbers (twice (e)), 0, 2);
  return expr_lt (numbers, expr_zero (e->ir, numbers->type));
}

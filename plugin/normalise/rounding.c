/* Values that GCC may round in one way here, and in another there.  */

#include "normalise/rounding.h"

unsigned
rounding_of (const struct target *target, const struct expr *e,
             const unsigned *of_scalars)
{
  if (e->op == OP_VAR)
    return of_scalars ? of_scalars[e->var->id] : 0;
  unsigned within = 0;
  for (int i = 0; (e->traits & (HAS_REAL | HAS_SCALAR)) && i < e->n_args; i++)
    within |= rounding_of (target, e->arg[i], of_scalars);
  if (e->type.kind != KIND_REAL)
    return within;

  bool is_loose = target->may_reassociate || target->may_approximate;
  bool is_free = false;
  unsigned own = 0;
  switch (e->op)
    {
    case OP_ADD:
    case OP_SUB:
      own = ROUNDS_SUM;
      is_free = (is_loose && within)
                || (target->may_contract && (within & ROUNDS_PRODUCT));
      break;
    case OP_MUL:
      own = ROUNDS_PRODUCT;
      is_free = is_loose && within;
      break;
    case OP_DIV:
      own = ROUNDS_PRODUCT;
      is_free = is_loose || target->may_invert;
      break;
    case OP_CALL:
      is_free = is_loose && e->callee->vector_form >= VECTOR_FMA;
      break;
    default:
      break;
    }
  return within | own | (is_free ? ROUNDS_FREELY : 0);
}

/* Recognising the statements whose updates may be combined in any order.  */

#include "model/affine.h"
#include "schedule/schedule.h"

/* Whether two instances of WRITE may share some of their bytes but not all. */
static bool
may_straddle (const struct access *write)
{
  if (!array_is_in_memory (write->array))
    return false;
  int64_t pace = poly_content (poly_filter (write->offset, varies, true));
  return pace != 0 && pace < type_bytes (write->ref->type);
}

enum op
reduction_op (const struct job *job, const struct statement *stmt)
{
  const struct assignment *a = sole_assignment (stmt);
  if (!a)
    return REDUCTION_NONE;
  const struct expr *e = a->value;
  while (e->op == OP_CONVERT && is_integer (e->type)
         && is_integer (e->arg[0]->type)
         && e->type.bits <= e->arg[0]->type.bits)
    e = e->arg[0];
  enum op op = e->op == OP_SUB ? OP_ADD : e->op;
  if ((op != OP_ADD && op != OP_MUL && (op < OP_MIN || op > OP_BIT_XOR))
      || (e->type.kind == KIND_REAL && !job->target.may_reassociate)
      || (e != a->value && (op == OP_MIN || op == OP_MAX))
      || e->type.kind == KIND_POINTER || a->target->type.kind == KIND_POINTER
      || may_straddle (a->write))
    return REDUCTION_NONE;

  /* The old value must be an operand, and its array read nowhere else.  */
  int side = e->op != OP_SUB && !expr_contains (e->arg[0], a->target);
  const struct expr *old = e->arg[side];
  while (old->op == OP_CONVERT && is_integer (old->type)
         && is_integer (old->arg[0]->type)
         && old->type.bits >= a->target->type.bits && op != OP_MIN
         && op != OP_MAX)
    old = old->arg[0];
  if (old != a->target || expr_contains (e->arg[!side], old)
      || expr_contains (a->condition, old))
    return REDUCTION_NONE;
  FOR_EACH (access, stmt->accesses)
    if (access->array == a->write->array ? access->ref != old
                                         : access->is_write)
      return REDUCTION_NONE;
  return op;
}

enum op
shared_reduction (const struct job *job, const struct array *array,
                  uint64_t statements)
{
  enum op shared = REDUCTION_NONE;
  FOR_EACH (access, array->accesses)
    if (statements >> access->stmt->id & 1)
      {
        enum op op = reduction_op (job, access->stmt);
        if (op == REDUCTION_NONE
            || sole_assignment (access->stmt)->write->array != array
            || (shared != REDUCTION_NONE && shared != op))
          return REDUCTION_NONE;
        shared = op;
      }
  return shared;
}

bool
depends_by_variables (const struct statement *a, const struct statement *b)
{
  FOR_EACH (x, a->accesses)
    FOR_EACH (y, x->array->accesses)
      if (y->stmt == b && (x->is_write || y->is_write)
          && (!x->ref || x->ref != y->ref || x->is_opaque
              || x->array->is_work_array))
        return false;
  return true;
}

struct expr *
without_overflow (struct expr *e)
{
  if (e->op == OP_CONVERT)
    return expr_convert (e->type, without_overflow (e->arg[0]));
  if (e->op == OP_SELECT)
    return expr_select (e->arg[0], without_overflow (e->arg[1]),
                        without_overflow (e->arg[2]));
  if (e->type.kind != KIND_SIGNED || e->op < OP_ADD || e->op > OP_MUL)
    return e;
  struct type type = e->type;
  type.kind = KIND_WRAPPING;
  return expr_convert (e->type,
                       expr_binary (e->op, expr_convert (type, e->arg[0]),
                                    expr_convert (type, e->arg[1])));
}

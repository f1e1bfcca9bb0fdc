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
  const struct expr *e = stmt->value;
  while (e->op == OP_CONVERT && is_integer (e->type)
         && is_integer (e->arg[0]->type)
         && e->type.bits <= e->arg[0]->type.bits)
    e = e->arg[0];
  enum op op = e->op == OP_SUB ? OP_ADD : e->op;
  if ((op != OP_ADD && op != OP_MUL && (op < OP_MIN || op > OP_BIT_XOR))
      || (e->type.kind == KIND_REAL && !job->target.may_reassociate)
      || (e != stmt->value && (op == OP_MIN || op == OP_MAX))
      || e->type.kind == KIND_POINTER
      || stmt->target->type.kind == KIND_POINTER || may_straddle (stmt->write))
    return OP_CONST;

  /* The old value must be an operand, and its array read nowhere else.  */
  int side = e->op != OP_SUB && !expr_contains (e->arg[0], stmt->target);
  const struct expr *old = e->arg[side];
  while (old->op == OP_CONVERT && is_integer (old->type)
         && is_integer (old->arg[0]->type)
         && old->type.bits >= stmt->target->type.bits && op != OP_MIN
         && op != OP_MAX)
    old = old->arg[0];
  if (old != stmt->target || expr_contains (e->arg[!side], old)
      || expr_contains (stmt->condition, old))
    return OP_CONST;
  FOR_EACH (access, stmt->accesses)
    if (access->array == stmt->write->array ? access->ref != old
                                            : access->is_write)
      return OP_CONST;
  return op;
}

enum op
shared_reduction (const struct job *job, const struct array *array,
                  uint64_t statements)
{
  enum op shared = OP_CONST;
  FOR_EACH (access, array->accesses)
    if (statements >> access->stmt->id & 1)
      {
        enum op op = reduction_op (job, access->stmt);
        if (op == OP_CONST || access->stmt->write->array != array
            || (shared != OP_CONST && shared != op))
          return OP_CONST;
        shared = op;
      }
  return shared;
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

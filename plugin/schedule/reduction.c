/* Recognising the statements whose updates may be combined in any order.  */

#include "schedule/schedule.h"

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
      || e->type.kind == KIND_POINTER)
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
  if (e->type.kind != KIND_SIGNED || e->op < OP_ADD || e->op > OP_MUL)
    return e;
  struct type type = scalar_type (KIND_WRAPPING, e->type.bits);
  return expr_convert (e->type,
                       expr_binary (e->op, expr_convert (type, e->arg[0]),
                                    expr_convert (type, e->arg[1])));
}

/* What the calls in a region do beside giving their results.

   errno ends up the same in any order, unless the calls may set it to
   different values.  A call with fixed arguments fails always or never, so the
   guard can try it in advance.  */

#include "model/calls.h"

enum
{
  /* Bit N of a set of effects is for enum errno_effect N, but for this.  */
  READS_MEMORY = 1 << ERRNO_UNTOUCHED
};

static unsigned
call_effects (const struct expr *e)
{
  unsigned effects = 0;
  if (e->op == OP_CALL)
    effects = (e->callee->reads_memory ? READS_MEMORY : 0)
              | (1u << e->callee->errno_effect & ~READS_MEMORY);
  for (int i = 0; (e->traits & HAS_CALL) && i < e->n_args; i++)
    effects |= call_effects (e->arg[i]);
  return effects;
}

/* Whether each instance of A makes the same call, which may set errno.  */
static bool
is_fixed_call (const struct assignment *a)
{
  const struct expr *call = a->value;
  bool is_fixed = call->op == OP_CALL && !call->counters
                  && call->callee->errno_effect != ERRNO_UNTOUCHED
                  && a->target->op == OP_VAR && expr_is (a->condition, true);
  for (int i = 0; is_fixed && i < call->n_args; i++)
    is_fixed = !(call->arg[i]->traits & (HAS_LOAD | HAS_SCALAR | HAS_CALL));
  return is_fixed;
}

/* Return the effects of STMT, WITH_FIXED calls or without.  */
static unsigned
statement_effects (const struct statement *stmt, bool with_fixed)
{
  unsigned effects = 0;
  FOR_EACH (a, stmt->body)
    if (with_fixed || !is_fixed_call (a))
      effects |= call_effects (a->condition) | call_effects (a->target)
                 | call_effects (a->value);
  return effects;
}

bool
calls_pure_function (const struct statement *stmt)
{
  return statement_effects (stmt, true) & READS_MEMORY;
}

/* Whether the calls of SCOP, WITH_FIXED ones or without, may set errno to
   different values.  */
static bool
errors_differ (const struct scop *scop, bool with_fixed)
{
  unsigned errors = 0;
  FOR_EACH (stmt, scop->statements)
    errors |= statement_effects (stmt, with_fixed) & ~READS_MEMORY;
  return errors && errors != 1u << ERRNO_DOMAIN && errors != 1u << ERRNO_RANGE;
}

static void
assume_quiet_calls (struct scop *scop, const struct statement *stmt)
{
  struct job *job = scop->job;
  FOR_EACH (a, stmt->body)
    if (is_fixed_call (a))
      VEC_PUSH (
          job->arena, scop->quiet_calls,
          (struct quiet_call){
              a->value, own_set (job, isl_set_coalesce (isl_set_params (
                                          isl_set_copy (stmt->points)))) });
}

statement_vec
statements_ordered_by_errno (struct scop *scop)
{
  statement_vec ordered = { 0 };
  if (scop->job->target.ignores_errno || !errors_differ (scop, true))
    return ordered;
  bool can_try = !scop->job->target.device && !errors_differ (scop, false);
  FOR_EACH (stmt, scop->statements)
    if (can_try)
      assume_quiet_calls (scop, stmt);
    else if (statement_effects (stmt, true) & ~READS_MEMORY)
      VEC_PUSH (scop->job->arena, ordered, stmt);
  return ordered;
}

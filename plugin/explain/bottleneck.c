/* Why a nest is expected to gain nothing: what bounds the speed of its source.

   The answer is for the loop in which the estimate has the nest spend most of
   its time, at sizes that fit no cache.  */

#include "explain/explain.h"
#include "model/names.h"
#include "schedule/estimate/estimate.h"

enum
{
  /* A nest of fewer cycles cannot make up for a guard.  */
  LITTLE_WORK = 3000
};

/* A recurrence bounds a loop if it takes this part of its time.  */
#define WAITING_SHARE 0.75

struct cause
describe_limit (enum limit limit, const struct target *target)
{
  static const char *const texts[LIMIT_KINDS] = {
    [LIMIT_LITTLE_WORK] = "it has too little work",
    [LIMIT_LIGHT_LOOP]
    = "a single loop with so little arithmetic is left to GCC",
    [LIMIT_MOVES]
    = "it is limited by memory, which it only fills or copies in order",
    [LIMIT_MEMORY] = "at large sizes it is limited by memory",
    [LIMIT_VECTORISED] = "GCC can already vectorise it",
    [LIMIT_VECTORISED_MEMORY]
    = "GCC can already vectorise it, and it is limited by memory",
    [LIMIT_ARITHMETIC] = "it is limited by scalar instructions",
    [LIMIT_CALL] = "its time is in a call",
    [LIMIT_ERRNO] = "errno keeps its calls of libm in order",
    [LIMIT_RECURRENCE]
    = "each iteration waits for the one before, in a recurrence",
    [LIMIT_ORDERED_SUM]
    = "it waits for a floating-point sum that must stay in order",
    [LIMIT_ONLY_ORDERED_SUM]
    = "it waits for a floating-point sum that must stay in order",
  };
#define REORDERING "-fassociative-math -fno-signed-zeros -fno-trapping-math"
  struct cause cause = { .text = texts[limit] };
  if (limit == LIMIT_ERRNO)
    cause.advice = "-fno-math-errno would free them";
  else if (limit == LIMIT_ONLY_ORDERED_SUM)
    cause.advice = target->vectorises
                       ? REORDERING
                       " would allow vectors, which round differently"
                       : "-O3 " REORDERING
                         " would allow vectors, which round differently";
  return cause;
}

static bool
is_in (const struct statement *stmt, struct source_nest nest)
{
  return stmt->depth > 0 && nest.has (stmt->loops[0]->origin, nest.data);
}

bool
is_ordered_by_errno (const struct schedule *schedule, struct source_nest nest)
{
  FOR_EACH (array, schedule->scop->arrays)
    FOR_EACH (access, array->accesses)
      if (array->kind == ARRAY_ERRNO && is_in (access->stmt, nest))
        return true;
  return false;
}

/* The LOOP whose own statements take the most TICKS.  */
struct busiest
{
  const struct form *loop;
  double ticks;
};

static void
find_busiest (const struct form *form, const struct problem *problem,
              struct busiest *best)
{
  double ticks = form->own ? issue_ticks (form, problem).value : 0;
  if (ticks > best->ticks)
    *best = (struct busiest){ form, ticks };
  FOR_EACH (inner, form->inner)
    find_busiest (inner, problem, best);
}

static bool
is_slow (const struct callee *callee)
{
  return !callee->is_instruction && callee->vector_form == VECTOR_NONE;
}

/* Return the statement of LOOP that has a call, if such calls take most of its
   instructions.  Otherwise return null.  */
static const struct statement *
find_caller (const struct form *loop)
{
  const struct statement *caller = NULL;
  int in_calls = 0, all = 0;
  FOR_EACH_BIT (i, loop->own)
    {
      const struct statement *stmt = nest_statement (loop->nest, i);
      const struct summary *summary = summary_of (loop->nest, i);
      all += summary->instructions;
      if (!statement_calls (stmt, is_slow))
        continue;
      caller = stmt;
      for (int k = 0; k < summary->operations.n; k++)
        if (summary->operations.at[k].kind == OPERATION_SCALAR)
          in_calls += summary->operations.at[k].instructions;
    }
  return 2 * in_calls > all ? caller : NULL;
}

/* Whether statement I of LOOP adds reals up in one place along it.  */
static bool
is_real_sum (const struct form *loop, int i)
{
  const struct statement *stmt = nest_statement (loop->nest, i);
  struct job lenient = *loop->nest->job;
  lenient.target.may_reassociate = true;
  return reduction_op (&lenient, stmt) == OP_ADD
         && reduction_op (loop->nest->job, stmt) == REDUCTION_NONE
         && access_stride (last_assignment (stmt)->write, loop->dim[i])
                == STRIDE_NONE;
}

/* Return a store of STMT to an array or scalar that its LOOP reads too.  */
static const struct assignment *
find_feedback (const struct form *loop, const struct statement *stmt)
{
  FOR_EACH (a, stmt->body)
    if (a->write)
      FOR_EACH (other, a->write->array->accesses)
        if (!other->is_write && (loop->own & BIT (other->stmt->id))
            && other->stmt->id <= stmt->id)
          return a;
  return NULL;
}

/* Return what LOOP, which is bound by latency, waits for.  */
static struct bottleneck
name_recurrence (const struct form *loop)
{
  statement_set sums = 0, suspects = 0;
  bool takes_vectors = true;
  FOR_EACH_BIT (i, loop->own)
    {
      sums |= is_real_sum (loop, i) ? BIT (i) : 0;
      takes_vectors &= suits_vectors (loop->nest, i, loop->dim[i]);
    }
  statement_set others = loop->own & ~sums;
  bool only_sums
      = sums && recurrence_latency (loop->nest, others, loop->dim) == 0;
  FOR_EACH_BIT (i, others)
    if (recurrence_latency (loop->nest, BIT (i), loop->dim) > 0)
      suspects |= BIT (i);

  enum limit limit = !only_sums      ? LIMIT_RECURRENCE
                     : takes_vectors ? LIMIT_ONLY_ORDERED_SUM
                                     : LIMIT_ORDERED_SUM;
  FOR_EACH_BIT (i, only_sums ? sums : suspects ? suspects : others)
    {
      const struct assignment *a
          = find_feedback (loop, nest_statement (loop->nest, i));
      if (a)
        return (struct bottleneck){ limit, array_name (a->write->array),
                                    a->origin };
    }
  return (struct bottleneck){ .limit = limit };
}

static bool
waits (struct busiest busiest, const struct problem *problem)
{
  const struct form *loop = busiest.loop;
  if (loop->lanes || loop->inner.n)
    return false;
  double latency = recurrence_latency (loop->nest, loop->own, loop->dim),
         instances
         = count_instances (loop, first_of (loop->own), 0, problem).value;
  return TICKS * latency * instances >= WAITING_SHARE * busiest.ticks;
}

static struct bottleneck
examine (const struct form *root, struct source_nest nest)
{
  struct problem problem
      = { nominal_trips (root->nest, nominal_size (root, true)), constant (1),
          NULL };
  struct busiest busiest = { 0 };
  double compute = 0, traffic = 0;
  FOR_EACH (top, root->inner)
    if (is_in (nest_statement (root->nest, first_of (top->members)), nest))
      {
        find_busiest (top, &problem, &busiest);
        compute += compute_ticks (top, &problem).value;
        traffic += traffic_ticks (top, data_bytes (root, &problem), &problem)
                       .value;
      }
  if (!busiest.loop)
    return (struct bottleneck){ .limit = LIMIT_UNKNOWN };

  const struct statement *caller = find_caller (busiest.loop);
  if (compute + traffic < LITTLE_WORK * TICKS)
    return (struct bottleneck){ .limit = LIMIT_LITTLE_WORK };
  if (busiest.loop->lanes)
    return (struct bottleneck){ .limit = traffic > compute
                                             ? LIMIT_VECTORISED_MEMORY
                                             : LIMIT_VECTORISED };
  if (caller && compute >= traffic)
    return (struct bottleneck){ .limit = LIMIT_CALL,
                                .origin = caller->origin };
  if (compute >= traffic && waits (busiest, &problem))
    return name_recurrence (busiest.loop);
  return (struct bottleneck){ .limit = traffic > compute ? LIMIT_MEMORY
                                                         : LIMIT_ARITHMETIC };
}

struct bottleneck
find_bottleneck (const struct schedule *schedule, struct source_nest nest)
{
  struct job *job = schedule->scop->job;
  struct refusal refusal = job->refusal;
  job_renew_budget (job);
  struct bottleneck found = examine (schedule->source_form, nest);
  if (!job_ok (job))
    found = (struct bottleneck){ .limit = LIMIT_UNKNOWN };
  job->refusal = refusal;
  return found;
}

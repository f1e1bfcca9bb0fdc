/* The latency of a loop's recurrences.

   A few iterations are run on a machine that only waits for operands.  What
   the first two read is ready at once, and the others wait only for what those
   have led to.  So the time grows at the pace of the slowest recurrence.  */

#include "schedule/summary.h"

enum
{
  SEEDED_ITERATIONS = 2,
  ITERATIONS = 6,
  NEVER = -(1 << 24), /* The time of a value that no recurrence has.  */

  /* In cycles, from the tables for Zen 3 and Skylake.  */
  REAL_LATENCY = 3,
  FUSED_LATENCY = 4,
  MULTIPLY_LATENCY = 3,
  DIVIDE_LATENCY = 13,
  CALL_LATENCY = 30,
  FORWARDING_LATENCY = 2 /* From a store to a load, if GCC leaves both.  */
};

struct simulation
{
  struct job *job;
  const struct statement *stmt;
  int dim, iteration;
  struct memo ready; /* When each element was last assigned.  */
};

/* Return the place for the time of REF, a scalar or a LOAD.  */
static void **
time_of (struct simulation *s, struct expr *ref)
{
  struct expr *counter = s->stmt->loops[s->dim]->counter;
  struct expr *now = expr_plus (counter, s->iteration);
  if (ref->op == OP_LOAD)
    return memo_at (&s->ready,
                    expr_collect (expr_replace (ref->arg[0], counter, now)),
                    NULL);
  FOR_EACH (access, s->stmt->accesses)
    if (access->ref == ref)
      {
        void **place = memo_at (&s->ready, access->array, NULL);
        for (int k = 0; k < access->array->rank; k++)
          place = memo_at (
              &s->ready, place,
              expr_collect (expr_replace (poly_to_expr (access->subscript[k]),
                                          counter, now)));
        return place;
      }
  return memo_at (&s->ready, ref, expr_index (ref->ir, s->iteration));
}

/* Return how long E takes from its operand number I on.  */
static int
latency_of (const struct target *target, const struct expr *e, int i)
{
  bool is_real
      = e->arg[0]->type.kind == KIND_REAL || e->type.kind == KIND_REAL;
  switch (e->op)
    {
    case OP_CALL:
      return e->callee->vector_form == VECTOR_SQRT ? DIVIDE_LATENCY
             : e->callee->is_instruction           ? FUSED_LATENCY
                                                   : CALL_LATENCY;
    case OP_DIV:
    case OP_REM:
    case OP_FLOOR_DIV:
      return DIVIDE_LATENCY;
    case OP_MUL:
      return MULTIPLY_LATENCY;
    case OP_ADD:
    case OP_SUB:
      if (is_real && target->may_contract && e->arg[i]->op == OP_MUL)
        return FUSED_LATENCY - MULTIPLY_LATENCY;
      return is_real ? REAL_LATENCY : 1;
    case OP_CONVERT:
      return is_real ? FUSED_LATENCY : 0;
    default:
      return e->op != OP_BARRIER;
    }
}

static bool
is_written (const struct simulation *s, const struct expr *load)
{
  FOR_EACH (access, s->stmt->accesses)
    if (access->ref == load)
      return access->array->is_written;
  return false;
}

/* Return when the value of E is ready.  */
static int
ready_time (struct simulation *s, struct expr *e)
{
  if (!(e->traits & (HAS_LOAD | HAS_SCALAR))
      || (e->op == OP_LOAD && !is_written (s, e)))
    return NEVER;
  if (e->op == OP_LOAD || e->op == OP_VAR)
    {
      const struct expr *time = *time_of (s, e);
      return time                               ? (int)time->value
             : s->iteration < SEEDED_ITERATIONS ? 0
                                                : NEVER;
    }
  int latest = NEVER;
  for (int i = 0; i < e->n_args; i++)
    {
      int time
          = ready_time (s, e->arg[i]) + latency_of (&s->job->target, e, i);
      latest = time > latest ? time : latest;
    }
  return latest < 0 ? NEVER : latest;
}

/* Run BODY, that of S's statement, and return when it ends.  */
static int
run_instance (struct simulation *s, const assignment_vec *body)
{
  int end = NEVER;
  FOR_EACH (a, *body)
    {
      int time = ready_time (s, a->value);
      if (a->target->op == OP_LOAD && a->target->counters >> s->dim & 1)
        time += FORWARDING_LATENCY;
      *time_of (s, a->target) = expr_index (s->job->ir, time);
      end = time > end ? time : end;
    }
  return end;
}

static double
simulate (const struct nest *nest, statement_set body, const short *dims)
{
  struct simulation s = { .job = nest->job, .ready.arena = nest->job->arena };
  int ends[ITERATIONS];
  for (; s.iteration < ITERATIONS; s.iteration++)
    {
      ends[s.iteration] = NEVER;
      FOR_EACH_BIT (i, body)
        {
          s.stmt = nest_statement (nest, i);
          s.dim = dims[i];
          int end = s.dim < 0 ? NEVER
                              : run_instance (&s, &summary_of (nest, i)->body);
          ends[s.iteration]
              = end > ends[s.iteration] ? end : ends[s.iteration];
        }
    }
  int last = ends[ITERATIONS - 1], earlier = ends[ITERATIONS - 3];
  return earlier < 0 || last < earlier ? 0 : (last - earlier) / 2.0;
}

double
recurrence_latency (const struct nest *nest, statement_set body,
                    const short *dims)
{
  struct job *job = nest->job;
  void **known = ANSWER (job, "latency", nest->scop);
  FOR_EACH_BIT (i, body)
    known = ANSWER (job, "along", known, nest_statement (nest, i),
                    expr_index (job->ir, dims[i]));
  if (!*known)
    {
      double latency = simulate (nest, body, dims);
      *(double *)(*known = NEW (job->arena, double)) = latency;
    }
  return *(const double *)*known;
}

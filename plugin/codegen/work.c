/* The tests for enough work.  They decide speed alone, so may be rough.  */

#include "codegen/generator.h"

enum
{
  /* The gate's guess for a trip count that it cannot afford to know.  */
  UNKNOWN_TRIPS = 1 << 12,
  MAX_GATE_SIZE = 40,

  CACHE_WAY_BYTES = 4096,

  /* A schedule that was made for long loops runs shorter ones than this in
     its remainders, two or three times as slowly as the source.  */
  SHORT_TRIPS = 16,
  THREADS_FOR_SHORT_LOOPS = 4
};

/* Return the most values that counter DIM of STMT takes while those in FIXED
   stand still.  */
static struct expr *
longest_run (struct job *job, const struct statement *stmt, int dim,
             unsigned fixed)
{
  isl_map *pairs = isl_map_from_domain_and_range (isl_set_copy (stmt->domain),
                                                  isl_set_copy (stmt->domain));
  FOR_EACH_BIT (d, fixed)
    pairs = isl_map_equate (pairs, isl_dim_in, d, isl_dim_out, d);
  return expr_collect (
      expr_plus (extent_of (job, isl_map_deltas (pairs), dim, NULL).last, 1));
}

struct expr *
most_trips (struct job *job, const struct statement *stmt, int dim)
{
  return longest_run (job, stmt, dim, (1u << dim) - 1);
}

static struct expr *
at_least (struct expr *e, int64_t value)
{
  return expr_le (expr_index (e->ir, value), e);
}

/* Return whether the loops that GAIN needs to be long have TRIPS.  */
static struct expr *
has_long_loops (struct job *job, const struct gain *gain, int trips)
{
  struct expr *test = expr_bool (job->ir, true);
  FOR_EACH_BIT (d, gain->long_dims)
    {
      unsigned others = ((1u << gain->stmt->depth) - 1) & ~(1u << d);
      test = expr_and (
          test, at_least (longest_run (job, gain->stmt, d, others), trips));
    }
  return test;
}

static struct expr *
gain_applies (struct job *job, const struct gain *gain)
{
  struct expr *work = expr_index (job->ir, 1),
              *test = has_long_loops (job, gain, gain->min_extent);
  FOR_EACH_BIT (d, gain->dims)
    work = wrapping (OP_MUL, work, most_trips (job, gain->stmt, d));
  if (gain->row_stride)
    {
      struct expr *offset = expr_with_int (
          OP_BIT_AND, poly_to_expr (gain->row_stride), CACHE_WAY_BYTES - 1);
      test = expr_and (test, expr_with_int (OP_NE, offset, 0));
    }
  return expr_and (test, at_least (work, gain->min_work));
}

/* Return whether THREADS are enough to run STMT faster than the source.  */
static struct expr *
threads_pay (const struct schedule *schedule, const struct statement *stmt,
             struct expr *threads)
{
  struct expr *fits = at_least (threads, 2);
  for (int i = 0; i < schedule->gains.n; i++)
    {
      const struct gain *gain = &schedule->gains.at[i];
      int trips
          = gain->min_extent < SHORT_TRIPS ? gain->min_extent : SHORT_TRIPS;
      if (gain->stmt == stmt)
        fits = expr_and (fits,
                         has_long_loops (schedule->scop->job, gain, trips));
    }
  return expr_or (fits, at_least (threads, THREADS_FOR_SHORT_LOOPS));
}

struct expr *
enough_work (const struct schedule *schedule, struct expr *threads)
{
  struct job *job = schedule->scop->job;
  expr_vec tests = { 0 };
  for (int i = 0; i < schedule->gains.n; i++)
    {
      const struct gain *gain = &schedule->gains.at[i];
      expr_vec_add (&tests, gain->kind == GAIN_THREADS
                                ? threads_pay (schedule, gain->stmt, threads)
                                : gain_applies (job, gain));
    }
  struct expr *any = expr_bool (job->ir, false);
  FOR_EACH (test, tests)
    any = expr_or (any, test);
  return any;
}

/* Estimate the work of GAIN without a branch, or a load that may fault.  */
static struct expr *
rough_work (const struct guard_plan *plan, const struct gain *gain)
{
  struct ir *ir = plan->scop->job->ir;
  struct expr *work = expr_index (ir, 1);
  FOR_EACH_BIT (d, gain->dims)
    {
      struct expr *trips = with_free_loads (
          plan, most_trips (plan->scop->job, gain->stmt, d));
      if (trips->traits & (HAS_PRELOAD | HAS_DIVISION)
          || trips->size > MAX_GATE_SIZE)
        trips = expr_index (ir, UNKNOWN_TRIPS);
      work = wrapping (OP_MUL, work, trips);
    }
  return work;
}

struct expr *
generate_gate (const struct schedule *schedule, const struct guard_plan *plan)
{
  const struct job *job = schedule->scop->job;
  if (job->options->force || job->options->trace)
    return expr_bool (job->ir, true);

  expr_vec works = { 0 };
  int64_t *needed = NEW_ARRAY (job->arena, int64_t, schedule->gains.n);
  for (int i = 0; i < schedule->gains.n; i++)
    {
      const struct gain *gain = &schedule->gains.at[i];
      int at = expr_vec_add (&works, rough_work (plan, gain));
      if (needed[at] == 0 || gain->min_work < needed[at])
        needed[at] = gain->min_work;
    }
  struct expr *any = expr_bool (job->ir, false);
  for (int i = 0; i < works.n; i++)
    any = expr_or (any, at_least (works.at[i], needed[i]));
  return any;
}

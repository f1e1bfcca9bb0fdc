/* The tests for enough work.  They decide speed alone, so they may be rough.
 */

#include "codegen/guard.h"

enum
{
  /* The gate's guess for an extent that it cannot afford to know.  */
  UNKNOWN_EXTENT = 1 << 12,
  MAX_EXTENT_SIZE = 40
};

/* Return an extent as wide as the longest run of STMT's loop number DIM.  */
static struct extent
trips_of (struct job *job, const struct statement *stmt, int dim)
{
  isl_map *pairs = isl_map_from_domain_and_range (isl_set_copy (stmt->domain),
                                                  isl_set_copy (stmt->domain));
  for (int d = 0; d < dim; d++)
    pairs = isl_map_equate (pairs, isl_dim_in, d, isl_dim_out, d);
  struct extent e = extent_of (job, isl_map_deltas (pairs), dim, NULL);
  e.first = expr_index (job->ir, 0);
  return e;
}

struct expr *
enough_work (const struct schedule *schedule,
             struct expr *(*estimate) (const struct scop *, struct extent))
{
  const struct scop *scop = schedule->scop;
  struct ir *ir = scop->job->ir;
  expr_vec tests = { 0 };
  for (int i = 0; i < schedule->gains.n; i++)
    {
      const struct gain *gain = &schedule->gains.at[i];
      struct expr *work = expr_index (ir, 1), *test = expr_bool (ir, true);
      FOR_EACH_BIT (d, gain->dims | gain->long_dims)
        {
          struct expr *count
              = estimate (scop, trips_of (scop->job, gain->stmt, d));
          if (gain->dims >> d & 1)
            work = wrapping (OP_MUL, work, count);
          if (gain->long_dims >> d & 1)
            test = expr_and (
                test, expr_le (expr_index (ir, gain->min_extent), count));
        }
      expr_vec_add (
          &tests,
          expr_and (expr_le (expr_index (ir, gain->min_work), work), test));
    }
  struct expr *any = expr_bool (ir, false);
  FOR_EACH (test, tests)
    any = expr_or (any, test);
  return any;
}

/* Replace a preload that always happens by its load.  */
static struct expr *
load_now (struct expr *e, void *data)
{
  const struct scop *scop = data;
  if (!(e->traits & HAS_PRELOAD))
    return e;
  FOR_EACH (a, scop->assumptions)
    if (a->var == e && a->is_unconditional)
      return expr_rewrite (a->load, load_now, data);
  return NULL;
}

/* Estimate E without a branch, and without any load that may fault.  */
static struct expr *
cheap_count (const struct scop *scop, struct extent e)
{
  struct expr *count = expr_plus (wrapping (OP_SUB, e.last, e.first), 1);
  count = expr_rewrite (count, load_now, (void *)scop);
  return count->traits & (HAS_PRELOAD | HAS_DIVISION)
                 || count->size > MAX_EXTENT_SIZE
             ? expr_index (count->ir, UNKNOWN_EXTENT)
             : count;
}

struct expr *
generate_gate (const struct schedule *schedule)
{
  const struct job *job = schedule->scop->job;
  if (job->options->force || job->options->trace)
    return expr_bool (job->ir, true);
  return enough_work (schedule, cheap_count);
}

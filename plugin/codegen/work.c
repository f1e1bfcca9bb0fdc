/* The tests that a kernel is worth running.  They decide speed alone.  */

#include "codegen/generator.h"
#include "schedule/gain.h"

enum
{
  /* The gate's guess for a trip count that it cannot afford to know.  */
  UNKNOWN_TRIPS = 1 << 12,
  MAX_GATE_SIZE = 40,

  /* Guesses at the iterations of a solver, and the length of a ragged row.  */
  SOLVER_TRIPS = 100,
  ROW_TRIPS = 8
};

struct expr *
most_trips (struct job *job, const struct statement *stmt, int dim)
{
  void **known
      = ANSWER (job, "most trips", stmt->points, expr_index (job->ir, dim));
  if (*known)
    return *known;
  isl_map *pairs = isl_map_from_domain_and_range (isl_set_copy (stmt->points),
                                                  isl_set_copy (stmt->points));
  for (int d = 0; d < dim; d++)
    pairs = isl_map_equate (pairs, isl_dim_in, d, isl_dim_out, d);
  return *known = expr_collect (expr_plus (
             extent_of (job, isl_map_deltas (pairs), dim, NULL).last, 1));
}

struct expr *
likely_trips (struct job *job, const struct statement *stmt, int dim)
{
  if (stmt->loops[dim]->row_first)
    return expr_index (job->ir, ROW_TRIPS);
  struct expr *trips = most_trips (job, stmt, dim);
  return stmt->loops[dim]->goes_on && job->target.device
             ? expr_with_int (OP_MIN, trips, SOLVER_TRIPS)
             : trips;
}

/* Return whether some statement with a gain in SCHEDULE has LEAST_WORK
   instances.  If there is a PLAN, do so before its guard: without a branch,
   or a load that may fault.  */
static struct expr *
has_work (const struct schedule *schedule, const struct guard_plan *plan,
          int64_t least_work)
{
  struct job *job = schedule->scop->job;
  expr_vec works = { 0 };
  for (int k = 0; k < schedule->gains.n; k++)
    {
      const struct statement *stmt = schedule->gains.at[k].stmt;
      struct expr *work = expr_index (job->ir, 1);
      int64_t guessed = 1; /* Many guesses would overflow.  */
      for (int d = 0; d < stmt->depth; d++)
        {
          struct expr *trips = likely_trips (job, stmt, d);
          trips = plan ? with_free_loads (plan, trips) : trips;
          if (plan
              && (trips->traits & (HAS_PRELOAD | HAS_DIVISION)
                  || trips->size > MAX_GATE_SIZE))
            guessed *= guessed < least_work ? UNKNOWN_TRIPS : 1;
          else
            work = wrapping (OP_MUL, work, trips);
        }
      expr_vec_add (&works,
                    wrapping (OP_MUL, work, expr_index (job->ir, guessed)));
    }
  struct expr *any = expr_bool (job->ir, false);
  FOR_EACH (work, works)
    any = expr_or (any, expr_le (expr_index (job->ir, least_work), work));
  return any;
}

/* Return the extents of the statements of G, whose code CALCULATOR emits.  A
   border is given those of its interior, and a statement that does not run has
   none in its outer loop.  */
static const struct extents *
real_trips (struct generator *g, struct calculator *calculator)
{
  struct extents *trips = NEW (g->job->arena, struct extents);
  FOR_EACH (stmt, g->scop->statements)
    {
      const struct statement *like = stmt;
      FOR_EACH (other, g->scop->statements)
        if (stmt->is_border && !other->is_border
            && other->position == stmt->position)
          like = other;
      for (int d = 0; d < stmt->depth && !stmt->is_last_value; d++)
        {
          struct expr *count
              = expr_with_int (OP_MAX, most_trips (g->job, like, d), 1);
          trips->of[stmt->id][d] = amount_of (calculator, count);
        }
      if (stmt->depth > 0 && !stmt->is_last_value)
        {
          struct expr *runs = condition_of (
              g->job,
              isl_set_coalesce (isl_set_params (isl_set_copy (like->points))),
              g->scop->context);
          trips->of[stmt->id][0]
              = times (trips->of[stmt->id][0],
                       amount_of (calculator, expr_to_index (runs)));
        }
    }
  return trips;
}

/* A program that defines polyopt_estimate learns what was expected.  */
static void
emit_estimate_report (struct generator *g, stmt_vec *block)
{
  struct expr *ticks[] = { g->source_ticks, g->kernel_ticks };
  emit_var (block, "told",
            expr_weak_call (g->ir, INDEX_TYPE, "polyopt_estimate", 2, ticks));
}

void
emit_work_test (struct generator *g, stmt_vec *block,
                const struct guard_plan *plan, int64_t least_work)
{
  struct job *job = g->job;
  if (least_work == 0)
    return;

  /* The estimate takes far longer than what the gate has had to guess.  */
  struct expr *enough = has_work (g->schedule, NULL, least_work);
  if (job->target.device || wants_causes (job->options)
      || with_free_loads (plan, enough)
             != has_work (g->schedule, plan, least_work))
    emit_refusal (job, block, expr_not (enough), ASSUME_ENOUGH_WORK);
  if (job->target.device)
    return;
  struct calculator calculator = { g->ir, block, { .arena = job->arena } };
  struct problem problem
      = { real_trips (g, &calculator), amount_of (&calculator, g->threads),
          &calculator };
  struct comparison c = compare_with_source (g->schedule, plan, &problem);
  struct expr *limit = amount_expr (g->ir, allowance (c));
  g->source_ticks = amount_expr (g->ir, c.source);
  g->kernel_ticks = amount_expr (g->ir, c.kernel);
  if (job->options->trace && job->target.has_heap)
    emit_estimate_report (g, block);
  emit_refusal (job, block, expr_lt (limit, g->kernel_ticks),
                ASSUME_ENOUGH_WORK);
}

struct expr *
generate_gate (const struct schedule *schedule, const struct guard_plan *plan,
               int64_t least_work)
{
  const struct job *job = schedule->scop->job;
  return least_work == 0 || wants_causes (job->options)
             ? expr_bool (job->ir, true)
             : has_work (schedule, plan, least_work);
}

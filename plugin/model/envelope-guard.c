/* What the guard of an envelope may read.

   Data may stop the source in any iteration.  So the guard may read only what
   the first is sure to.  */

#include "model/envelope.h"

#include "model/access.h"
#include "model/assume.h"

/* Return the part of POINTS that is in no later iteration of OUTER than the
   first.  */
static __isl_give isl_set *
at_start (struct scop *scop, const struct step *outer, isl_set *points)
{
  if (isl_set_dim (points, isl_dim_set) < 1)
    return isl_set_copy (points);
  struct site site = { scop,   outer->origin, scop->statements.at[0]->path,
                       points, true,          NULL };
  isl_set *first = affine_condition (
      &site, expr_le (outer->loop->counter, outer->loop->first));
  return first ? first : isl_set_empty (isl_set_get_space (points));
}

/* Return the elements of TABLE that are used as rows, or may be swapped into
   one that is.  */
static __isl_give isl_set *
possible_rows (const struct scop *scop, const struct array *table)
{
  isl_set *rows = isl_set_empty (
      isl_space_range (isl_map_get_space (table->accesses.at[0]->relation)));
  FOR_EACH (array, scop->arrays)
    FOR_EACH (access, array->accesses)
      if (array->table == table && access->row)
        rows = isl_set_union (
            rows, isl_map_range (isl_map_copy (access->row->relation)));
  rows = isl_set_coalesce (rows);
  isl_set *used = own_set (scop->job, isl_set_copy (rows));
  FOR_EACH (stmt, scop->statements)
    {
      isl_set *sides = isl_set_empty (isl_set_get_space (used));
      FOR_EACH (access, stmt->accesses)
        if (access->array == table && step_of_access (access)->is_swap)
          sides = isl_set_union (sides,
                                 isl_map_range (access_instances (access)));
      own_set (scop->job, sides);
      if (isl_set_is_disjoint (sides, used) != isl_bool_true)
        rows = isl_set_union (rows, isl_set_copy (sides));
    }
  return isl_set_coalesce (rows);
}

/* Return those of them that the source is not sure to use in its first
   iteration.  */
static __isl_give isl_set *
unseen_rows (struct scop *scop, const struct step *outer, struct expr *given,
             const struct array *table)
{
  isl_set *rows = possible_rows (scop, table);
  FOR_EACH (array, scop->arrays)
    FOR_EACH (access, array->accesses)
      if (array->table == table && is_sure (scop, access, given))
        {
          isl_set *first = isl_set_set_tuple_id (
              at_start (scop, outer, access->stmt->points),
              statement_id (scop->job, access->stmt));
          first = isl_set_intersect (
              first, isl_map_domain (isl_map_copy (access->relation)));
          rows = isl_set_subtract (
              rows,
              isl_set_apply (first, isl_map_copy (access->row->relation)));
        }
  return rows;
}

/* Have the guard of SCOP refuse SIZES, before it reads any row.  Decline if
   that leaves no work three loops deep.  */
static void
exclude_sizes (struct scop *scop, const struct step *outer, isl_set *sizes)
{
  struct job *job = scop->job;
  bool has_work = false;
  if (isl_set_is_empty (sizes) == isl_bool_true)
    return;
  FOR_EACH (stmt, scop->statements)
    has_work |= stmt->depth > 2 && !stmt->body.at[0]->step->is_speculated
                && !take_set_is_subset (
                    isl_set_params (isl_set_copy (stmt->points)),
                    isl_set_copy (sizes));
  if (!has_work)
    decline (job, REASON_EARLY_EXIT, outer->origin);
  struct site site
      = { .scop = scop,
          .origin = outer->origin,
          .path = scop->statements.at[scop->statements.n - 1]->path,
          .domain
          = own_set (job, isl_set_from_params (isl_set_copy (sizes))) };
  struct assumption *a = add_assumption (&site, ASSUME_ENOUGH_WORK);
  a->where = sizes;
  a->condition = expr_bool (job->ir, true);
}

void
limit_guard_reads (struct scop *scop, const struct step *outer,
                   struct expr *given)
{
  struct job *job = scop->job;

  /* The source may never make such a call.  It needs no trial, since all the
     calls that may set errno keep their order.  */
  scop->quiet_calls.n = 0;
  for (int i = 0; i < scop->assumptions.n; i++)
    {
      const struct assumption *a = scop->assumptions.at[i];
      if (needs_inspector (a->value)
          || (a->condition && (a->condition->traits & MAY_TRAP))
          || (a->var && !a->is_safe
              && !take_set_is_subset (
                  isl_set_copy (a->where),
                  isl_set_params (at_start (scop, outer, a->points)))))
        decline (job, REASON_EARLY_EXIT, a->origin);
    }
  FOR_EACH (array, scop->arrays)
    if (job_ok (job) && is_table (scop, array))
      exclude_sizes (
          scop, outer,
          own_set (job, isl_set_coalesce (isl_set_params (
                            unseen_rows (scop, outer, given, array)))));
}

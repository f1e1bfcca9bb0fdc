/* Deciding what the guard may read in advance.

   A scan must read only what the source does.  So nothing that steers it may
   change while the region runs, and it must stop where the source leaves.  */

#include "model/scans.h"

#include "model/assume.h"

static bool
is_source_exit (const struct assumption *a)
{
  return a->kind == ASSUME_NO_EXIT && !a->is_about_rows;
}

const struct assumption *
find_scanned_exit (const struct scop *scop)
{
  FOR_EACH (a, scop->assumptions)
    if (is_source_exit (a) && bound_scans (a->value))
      return a;
  return NULL;
}

bool
is_read_ahead (const struct array *array)
{
  FOR_EACH (access, array->accesses)
    if (bound_scans (access->extent))
      return true;
  return array->table != NULL;
}

static bool
may_clobber_preload (const struct scop *scop)
{
  FOR_EACH (a, scop->assumptions)
    if (a->var && !a->is_unclobbered)
      return true;
  return false;
}

bool
rows_may_clobber (const struct scop *scop)
{
  FOR_EACH (array, scop->arrays)
    if (array->table && array->is_written)
      return may_clobber_preload (scop);
  return false;
}

/* Whether the guard finds, before any scan, that no store reaches ARRAY.  */
static bool
is_tested_early (const struct scop *scop, const struct array *array)
{
  FOR_EACH (other, scop->arrays)
    if ((other == array || other->is_written) && is_read_ahead (other))
      return false;
  return true;
}

/* Whether the guard may perform the loads in E, which STEERS if it is part of
   an address or an exit.  A load that no statement has recorded is in no
   array.  */
static bool
can_read (const struct scop *scop, const struct expr *e, bool steers)
{
  if (e->op == OP_LOAD)
    {
      const struct array *array
          = e->group > 0 ? scop->arrays.at[e->group - 1] : NULL;
      if (!array || array->is_written
          || (steers && e->type.kind != KIND_POINTER
              && !is_tested_early (scop, array)))
        return false;
    }
  for (int i = 0; (e->traits & HAS_LOAD) && i < e->n_args; i++)
    if (!can_read (scop, e->arg[i], steers || e->op == OP_LOAD))
      return false;
  return true;
}

/* Give up the scans of B that the guard cannot make, or all unless it
   MAY_SCAN.  Return whether B, which IS_EXIT or not, can do without them.  */
static bool
can_be_bounded (const struct scop *scop, const struct bounded *b,
                bool may_scan, bool is_exit)
{
  for (int i = 0; b && i < b->summands.n; i++)
    {
      struct summand *s = &b->summands.at[i];
      if (s->scanned && !(may_scan && can_read (scop, s->scanned, is_exit)))
        s->scanned = NULL;
      if (!s->affine && !s->scanned && !(s->low && s->high))
        return false;
    }
  return true;
}

/* Whether E is more than the length of a row.  */
static bool
tests_data (const struct expr *e)
{
  bool does = e->op == OP_LOAD ? e->type.kind != KIND_POINTER
                               : op_is_comparison (e->op);
  for (int i = 0; (e->traits & HAS_LOAD) && i < e->n_args; i++)
    does |= tests_data (e->arg[i]);
  return does;
}

/* Have the guard scan for exit A now, but only at the points of SITE.  */
static void
scan_ahead (const struct site *site, const struct assumption *a)
{
  FOR_EACH (old, site->scop->assumptions)
    if (old->is_ahead && old->value->whole == a->value->whole
        && isl_set_plain_is_equal (old->value->domain, site->domain)
               == isl_bool_true)
      return;
  struct bounded *value = NEW (site->scop->job->arena, struct bounded);
  *value = *a->value;
  value->domain = site->domain;
  struct assumption *copy = add_assumption (site, a->kind);
  *copy = *a;
  copy->value = value;
  copy->is_ahead = true;
}

bool
scan_first_exits (const struct site *site,
                  const struct region_loop *const *loops)
{
  struct scop *scop = site->scop;
  int depth = isl_set_dim (site->domain, isl_dim_set);

  /* No test for overlap has passed yet.  */
  if (may_clobber_preload (scop))
    return false;
  for (int i = 0, n = scop->assumptions.n; i < n; i++)
    {
      const struct assumption *a = scop->assumptions.at[i];
      if (!is_source_exit (a) || !bound_scans (a->value) || a->is_ahead)
        continue;
      if (!a->reader || tests_data (poly_to_expr (a->value->whole)))
        return false;
      struct site first = { scop, a->origin, a->value->domain, true };
      for (int d = 0; d < depth && d < a->reader->depth
                      && loops[d] == a->reader->loops[d];
           d++)
        if (!expr_is (narrow_site (&first, expr_le (loops[d]->counter,
                                                    loops[d]->first)),
                      true))
          return false;
      scan_ahead (&first, a);
    }
  return true;
}

/* Whether a scan of the COUNTERS of DOMAIN, without the others, meets their
   values in the order in which the source first does.  */
static bool
keeps_order (__isl_keep isl_set *domain, unsigned counters)
{
  if ((counters & (counters + 1)) == 0)
    return true;
  isl_map *points = isl_set_identity (isl_set_copy (domain));
  for (int d = isl_set_dim (domain, isl_dim_set) - 1; d >= 0; d--)
    if (!(counters >> d & 1))
      points = isl_map_project_out (points, isl_dim_in, d, 1);
  isl_map *first = isl_map_lexmin (points);
  isl_map *later = isl_map_lex_gt_map (isl_map_copy (first), first);
  isl_map *sooner
      = isl_map_lex_lt (isl_space_domain (isl_map_get_space (later)));
  return take_set_is_empty (isl_map_wrap (isl_map_intersect (later, sooner)));
}

/* The data may end where one test of it fails.  A scan in another order, or a
   second scan, would not notice.  The lengths of rows say nothing of the
   kind.  */
static void
check_exits (struct scop *scop)
{
  int n_scans = 0;
  FOR_EACH (a, scop->assumptions)
    for (int i = 0; a->value && i < a->value->summands.n; i++)
      n_scans += a->value->summands.at[i].scanned != NULL;
  FOR_EACH (a, scop->assumptions)
    for (int i = 0; a->value && i < a->value->summands.n; i++)
      {
        const struct expr *e = a->value->summands.at[i].scanned;
        if (e && is_source_exit (a) && tests_data (e)
            && (n_scans > 1 || !keeps_order (a->value->domain, e->counters)))
          decline (scop->job, REASON_EARLY_EXIT, a->origin);
      }

  /* The guard walks such rows before it scans.  */
  const struct assumption *leave = find_scanned_exit (scop);
  if (leave && rows_may_clobber (scop))
    decline (scop->job, REASON_EARLY_EXIT, leave->origin);
}

void
check_scans (struct scop *scop)
{
  FOR_EACH (a, scop->assumptions)
    if (!can_be_bounded (scop, a->value, true, is_source_exit (a)))
      decline (scop->job,
               a->kind == ASSUME_NO_EXIT ? REASON_EARLY_EXIT
                                         : REASON_SUBSCRIPT,
               a->origin);
  check_exits (scop);

  /* A row of one table may overwrite the number of rows in another.  */
  int n_written_tables = 0;
  FOR_EACH (array, scop->arrays)
    n_written_tables += array->table && array->is_written;
  if (n_written_tables > 1 && rows_may_clobber (scop))
    decline (scop->job, REASON_LOADED_SIZE, NO_ORIGIN);

  bool stores_pointers = false, may_clobber = may_clobber_preload (scop);
  FOR_EACH (stmt, scop->statements)
    stores_pointers |= stmt->target->op == OP_LOAD
                       && stmt->target->type.kind == KIND_POINTER;
  FOR_EACH (array, scop->arrays)
    FOR_EACH (access, array->accesses)
      if (!can_be_bounded (scop, access->extent,
                           !(array->is_written && may_clobber), false)
          || (access->row && stores_pointers))
        decline (scop->job, REASON_SUBSCRIPT, access->stmt->origin);
}

/* Loading ahead of a test.

   A recurrence whose arms load its neighbours needs branches, which keep its
   rows from being jammed.  But away from the borders, those neighbours are
   elements that the region is sure to touch, so loading them cannot fault.  */

#include "model/access.h"

static bool
is_recurrence (const struct statement *stmt)
{
  const struct assignment *a = sole_assignment (stmt);
  FOR_EACH (read, stmt->accesses)
    if (a && read->array == a->write->array && read->ref != a->target)
      return array_is_in_memory (read->array);
  return false;
}

/* Return the instances of READ that touch what no access is sure to.  */
static __isl_give isl_set *
unsafe_instances (const struct access *read)
{
  isl_map *unsafe = access_instances (read);
  FOR_EACH (sure, read->array->accesses)
    if (sure->is_certain && !sure->is_opaque && sure->ref)
      unsafe = isl_map_subtract_range (
          unsafe, isl_map_range (access_instances (sure)));
  return isl_map_domain (unsafe);
}

/* Give STMT the INSTANCES, which may be named after another.  */
static void
set_instances (struct job *job, struct statement *stmt,
               __isl_take isl_set *instances)
{
  stmt->points = own_set (job, isl_set_reset_tuple_id (instances));
  stmt->domain
      = own_set (job, isl_set_set_tuple_id (isl_set_copy (stmt->points),
                                            statement_id (job, stmt)));
}

/* Restrict ACCESS to what is left of its statement, which had the points
   WHOLE.  */
static void
restrict_access (struct job *job, struct access *access,
                 __isl_keep isl_set *whole)
{
  isl_set *points = access->stmt->points;
  access->relation = own_map (job, access_instances (access));
  access->domain
      = access->domain == whole
            ? points
            : own_set (job, isl_set_intersect (isl_set_copy (access->domain),
                                               isl_set_copy (points)));
}

/* Leave STMT with only its instances in INTERIOR, and give the rest to a new
   statement.  */
static void
split_off_border (struct scop *scop, struct statement *stmt,
                  __isl_keep isl_set *interior)
{
  struct job *job = scop->job;
  struct statement *border = copy_statement (scop, stmt, NULL);
  border->is_border = true;
  set_instances (job, border,
                 isl_set_coalesce (isl_set_subtract (
                     isl_set_copy (stmt->domain), isl_set_copy (interior))));

  isl_set *whole = stmt->points;
  set_instances (job, stmt, isl_set_copy (interior));
  FOR_EACH (access, stmt->accesses)
    restrict_access (job, access, whole);
}

static void
load_early (struct scop *scop, struct statement *stmt)
{
  struct job *job = scop->job;
  struct statement trial = *stmt;
  FOR_EACH (read, stmt->accesses)
    if (!read->ref || read->is_opaque
        || (!read->is_certain && read->domain != stmt->points))
      return;
    else if (!read->is_certain && read->ref->op == OP_LOAD)
      expr_vec_add (&trial.early_loads, read->ref);
  if (statement_branches (&trial))
    return;

  isl_set *interior = isl_set_copy (stmt->domain);
  FOR_EACH (read, stmt->accesses)
    if (!read->is_certain && read->ref->op == OP_LOAD)
      interior = isl_set_subtract (interior, unsafe_instances (read));
  own_set (job, interior = isl_set_coalesce (interior));
  if (isl_set_n_basic_set (interior) != 1 || set_has_divisions (interior))
    return;
  if (isl_set_is_subset (stmt->domain, interior) != isl_bool_true)
    split_off_border (scop, stmt, interior);
  stmt->early_loads = trial.early_loads;
}

void
find_early_loads (struct scop *scop)
{
  for (int i = 0, n = scop->statements.n; i < n; i++)
    {
      struct statement *stmt = scop->statements.at[i];
      if (stmt->depth > 1 && !stmt->is_border && is_recurrence (stmt)
          && statement_branches (stmt) && scop->statements.n < MAX_STATEMENTS
          && job_ok (scop->job))
        load_early (scop, stmt);
    }
}

/* Whether E needs a branch or a call.  */
static bool
has_branch (struct expr *e)
{
  for (int i = 0; (e->traits & MAY_TRAP) && i < e->n_args; i++)
    if (has_branch (e->arg[i]) || e->op == OP_CALL
        || (i >= eager_operands (e) && may_trap_beyond (e->arg[i], e->arg[0])))
      return true;
  return false;
}

static struct expr *
as_loaded (struct expr *e, void *data)
{
  const struct statement *stmt = data;
  FOR_EACH (load, stmt->early_loads)
    if (e == load)
      return ir_new_var (e->ir, VAR_SCALAR, e->type, "early");
  return e->traits & HAS_LOAD ? NULL : e;
}

bool
statement_branches (const struct statement *stmt)
{
  FOR_EACH (a, stmt->body)
    if (!expr_is (a->condition, true)
        || has_branch (expr_rewrite (a->value, as_loaded, (void *)stmt)))
      return true;
  return false;
}

/* Lanes for a loop that updates elements which its data chooses, as one over
   the cells of a mesh adds into their nodes.

   This only foresees what the vectoriser will do, and legality does not rest
   on it: see passes/vector/serial.c.  */

#include "schedule/scatter.h"

#include "model/access.h"

bool
scatters_to (const struct statement *stmt, const struct array *array)
{
  FOR_EACH (access, array->accesses)
    if (access->stmt == stmt && access->is_write && access->is_opaque)
      return true;
  return false;
}

bool
has_scatter (const struct nest *nest)
{
  FOR_EACH_BIT (i, nest->members)
    FOR_EACH (array, nest->scop->arrays)
      if (scatters_to (nest_statement (nest, i), array))
        return true;
  return false;
}

/* Whether statement J of NEST depends on statement I through ARRAY, in another
   iteration of LOOP.  */
static bool
carries_through (const struct nest *nest, const struct loop *loop, int i,
                 int j, const struct array *array)
{
  isl_map *pairs = conflicts (nest->job, nest_statement (nest, i),
                              nest_statement (nest, j), array);
  if (!pairs)
    return false;
  pairs
      = isl_map_intersect (pairs, isl_map_copy (nest_dependence (nest, i, j)));
  return !take_set_is_empty (isl_set_lower_bound_si (
      loop_distances (loop, i, j, pairs), isl_dim_set, 0, 1));
}

/* Return, for each array, whether LOOP of NEST carries anything through it. */
static const bool *
find_carried (const struct nest *nest, const struct loop *loop)
{
  bool *is_carried = NEW_ARRAY (nest->job->arena, bool, nest->scop->arrays.n);
  FOR_EACH_BIT (i, nest->members)
    FOR_EACH_BIT (j, nest->members)
      if (loop_carries (nest, loop, i, j))
        FOR_EACH (array, nest->scop->arrays)
          if (array->is_written && !is_carried[array->id])
            is_carried[array->id] = carries_through (nest, loop, i, j, array);
  return is_carried;
}

static bool
is_update (const struct assignment *a, const bool *is_carried)
{
  return a->write && is_carried[a->write->array->id];
}

/* Whether A, an assignment of STMT, reads ARRAY.  */
static bool
reads (const struct statement *stmt, const struct assignment *a,
       const struct array *array)
{
  FOR_EACH (read, array->accesses)
    if (read->stmt == stmt && !read->is_write
        && (expr_contains (a->condition, read->ref)
            || expr_contains (a->value, read->ref)
            || (a->target != read->ref
                && expr_contains (a->target, read->ref))))
      return true;
  return false;
}

/* Whether assignment number AT of STMT can run after all in NEST that is no
   update, and takes none of that with it by sharing its test.  */
static bool
can_wait (const struct nest *nest, const struct statement *stmt, int at,
          const bool *is_carried)
{
  const struct assignment *a = stmt->body.at[at];
  FOR_EACH_BIT (j, nest->members)
    {
      const struct statement *other = nest_statement (nest, j);
      for (int k = 0; k < other->body.n; k++)
        {
          const struct assignment *b = other->body.at[k];
          bool is_later
              = other == stmt ? k > at : other->position > stmt->position;
          if (!is_update (b, is_carried)
              && ((b->condition == a->condition
                   && !expr_is (a->condition, true))
                  || (is_later && b->write
                      && reads (stmt, a, b->write->array))))
            return false;
        }
    }
  return true;
}

/* Whether A, an assignment of STMT, needs what an update has left.  */
static bool
needs_update (const struct scop *scop, const struct statement *stmt,
              const struct assignment *a, const bool *is_carried)
{
  FOR_EACH (array, scop->arrays)
    if (is_carried[array->id] && reads (stmt, a, array))
      return true;
  return false;
}

bool
updates_can_wait (const struct nest *nest, const struct loop *loop)
{
  FOR_EACH_BIT (i, nest->members)
    FOR_EACH (access, nest_statement (nest, i)->accesses)
      if (!access->ref || access->array->is_work_array
          || (access->array->is_temporary && access->is_write))
        return false;
  const bool *is_carried = find_carried (nest, loop);
  FOR_EACH_BIT (i, nest->members)
    {
      const struct statement *stmt = nest_statement (nest, i);
      for (int at = 0; at < stmt->body.n; at++)
        if (is_update (stmt->body.at[at], is_carried)
                ? !can_wait (nest, stmt, at, is_carried)
                : needs_update (nest->scop, stmt, stmt->body.at[at],
                                is_carried))
          return false;
    }
  return true;
}

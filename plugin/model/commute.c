/* Moving statements behind a search with which they commute.

   In "x = a; for (k) x = max (x, b[k]);" the search waits for A, which in a
   table is often the result just before X.  The greatest of some integers is
   the same in any order, so A may as well be taken in last.  */

#include "model/commute.h"

#include "model/access.h"

/* If A only keeps the least or the greatest of some integers in its target,
   return OP_MIN or OP_MAX.  Otherwise return OP_CONST.  */
static enum op
extremum_of (const struct assignment *a)
{
  const struct expr *x = a->target, *e = a->value, *test = a->condition;
  if (!is_integer (x->type) || x->type.kind == KIND_POINTER)
    return OP_CONST;
  if (expr_is (test, true) && (e->op == OP_MIN || e->op == OP_MAX))
    for (int k = 0; k < 2; k++)
      if (e->arg[k] == x && !expr_contains (e->arg[!k], x))
        return e->op;
  if ((test->op == OP_LT || test->op == OP_LE) && !expr_contains (e, x))
    for (int k = 0; k < 2; k++)
      if (test->arg[k] == x && test->arg[!k] == e)
        return k ? OP_MIN : OP_MAX;
  return OP_CONST;
}

/* Whether A sets its target, whatever that was.  */
static bool
is_start (const struct assignment *a)
{
  return expr_is (a->condition, true) && !expr_contains (a->value, a->target);
}

/* Whether STMT is one assignment, which reads results of the region.  It must
   have no other effect, nor read its target under another name.  */
static bool
combines_results (const struct statement *stmt)
{
  const struct assignment *a = sole_assignment (stmt);
  bool reads_results = false;
  if (!a || a->write->is_opaque)
    return false;
  FOR_EACH (access, stmt->accesses)
    if (access->ref != a->target)
      {
        if (access->is_write
            || (access->array == a->write->array
                && !take_map_is_empty (isl_map_intersect (
                    access_instances (access), access_instances (a->write)))))
          return false;
        reads_results
            |= array_is_in_memory (access->array) && access->array->is_written;
      }
  return reads_results;
}

/* Whether STMT, which is just before the loop of SEARCH, may follow it.  */
static bool
may_follow (const struct statement *stmt, const struct statement *search)
{
  const struct assignment *a = sole_assignment (stmt),
                          *b = sole_assignment (search);
  return stmt->depth == search->depth - 1
         && common_depth (stmt, search) == stmt->depth
         && combines_results (stmt) && a->target == b->target
         && (is_start (a) || extremum_of (a) == extremum_of (b));
}

/* Make STMT, the start of a search for the extremum OP, one of its updates.
   A new statement in its place starts from the identity.  */
static void
split_start (struct scop *scop, struct statement *stmt, enum op op)
{
  struct assignment *a = sole_assignment (stmt);
  struct statement *start = copy_statement (scop, stmt, a->target);
  start->early_loads = (expr_vec){ 0 };
  sole_assignment (start)->value
      = expr_identity (scop->job->ir, op, a->target->type);

  a->value = expr_binary (op, a->target, a->value);
  copy_access (scop->job, stmt, a->write)->is_write = false;
}

/* Return the statement just before the loop of SEARCH, if it is in one piece
   and SEARCH has that loop to itself.  */
static struct statement *
statement_before (const struct scop *scop, const struct statement *search)
{
  struct statement *before = NULL;
  FOR_EACH (stmt, scop->statements)
    if (stmt != search && common_depth (stmt, search) == search->depth)
      return NULL;
    else if (stmt->position < search->position
             && (!before || stmt->position > before->position))
      before = stmt;
  FOR_EACH (stmt, scop->statements)
    if (before && stmt != before && stmt->position == before->position)
      return NULL;
  return before;
}

/* Whether STMT searches among results, over a range that outer loops move.  */
static bool
is_search (const struct statement *stmt)
{
  if (stmt->depth < 2 || !sole_assignment (stmt))
    return false;
  unsigned own = 1u << (stmt->depth - 1);
  return extremum_of (sole_assignment (stmt)) != OP_CONST
         && combines_results (stmt)
         && !is_separable (stmt->domain, own, own - 1);
}

void
commute_with_searches (struct scop *scop)
{
  for (int i = 0, n = scop->statements.n; i < n; i++)
    {
      const struct statement *search = scop->statements.at[i];
      struct statement *stmt;
      while (is_search (search) && scop->statements.n < MAX_STATEMENTS
             && (stmt = statement_before (scop, search))
             && may_follow (stmt, search))
        {
          if (is_start (sole_assignment (stmt)))
            split_start (scop, stmt, extremum_of (sole_assignment (search)));
          FOR_EACH (other, scop->statements)
            other->position += other->position > search->position;
          stmt->position = search->position + 1;
        }
    }
}

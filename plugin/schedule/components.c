/* The strongly connected components of the graph of dependences.  */

#include "schedule/components.h"

#include "schedule/gain.h"

struct components
find_components (const struct nest *nest, const statement_set *forced)
{
  /* AFTER[I] is all that must not run before statement I.  */
  statement_set after[MAX_STATEMENTS] = { 0 };
  FOR_EACH_BIT (i, nest->members)
    FOR_EACH_BIT (j, nest->members)
      if (i == j || nest_dependence (nest, i, j)
          || (forced && ((forced[i] & BIT (j)) || (forced[j] & BIT (i)))))
        after[i] |= BIT (j);
  FOR_EACH_BIT (via, nest->members)
    FOR_EACH_BIT (i, nest->members)
      if (after[i] & BIT (via))
        after[i] |= after[via];

  struct components result = { 0 };
  for (statement_set left = nest->members; left;)
    FOR_EACH_BIT (i, left)
      {
        statement_set before = 0;
        FOR_EACH_BIT (j, left)
          if (after[j] & BIT (i))
            before |= BIT (j);
        if ((before & ~after[i]) == 0)
          {
            result.members[result.n++] = before;
            left &= ~before;
            break;
          }
      }
  return result;
}

const struct nest *
component_of (const struct nest *nest, int i, const statement_set *forced)
{
  struct components components = find_components (nest, forced);
  int k = 0;
  while (!(components.members[k] & BIT (i)))
    k++;
  return nest_subset (nest, components.members[k]);
}

statement_set
share_scalars (const struct nest *nest, statement_set set)
{
  statement_set sharing = 0;
  FOR_EACH_BIT (i, set)
    FOR_EACH (access, nest_statement (nest, i)->accesses)
      if (access->array->kind == ARRAY_SCALAR
          && (nest->member[i]->free_dims & access_dims (access)))
        FOR_EACH (other, access->array->accesses)
          sharing |= BIT (other->stmt->id);
  return sharing & nest->members;
}

/* Whether A and B are in the same loops, with no other between them.  */
static bool
are_in_one_run (const struct scop *scop, const struct statement *a,
                const struct statement *b)
{
  if (a->depth != b->depth || common_depth (a, b) != a->depth)
    return false;
  FOR_EACH (other, scop->statements)
    if (other->depth > a->depth
        && (other->position > a->position) != (other->position > b->position))
      return false;
  return true;
}

void
keep_neighbours_together (const struct nest *nest, statement_set *forced)
{
  const statement_vec *all = &nest->scop->statements;
  FOR_EACH_BIT (i, nest->members)
    {
      const struct statement *stmt = all->at[i];
      statement_set neighbours = 0;
      FOR_EACH_BIT (j, nest->members)
        if (j > i && are_in_one_run (nest->scop, stmt, all->at[j]))
          neighbours |= BIT (j);

      forced[i] = 0;
      FOR_EACH (access, stmt->accesses)
        if (access->array->kind == ARRAY_SCALAR
            && access->array->rank == stmt->depth)
          FOR_EACH (other, access->array->accesses)
            if ((BIT (other->stmt->id) & neighbours)
                && nest_dependence (nest, i, other->stmt->id))
              forced[i] |= BIT (other->stmt->id);
    }
}

bool
depends_on (const struct nest *nest, statement_set sinks,
            statement_set sources)
{
  FOR_EACH_BIT (i, sources)
    FOR_EACH_BIT (j, sinks)
      if (nest_dependence (nest, i, j))
        return true;
  return false;
}

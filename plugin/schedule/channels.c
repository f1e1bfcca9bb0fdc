/* Telling the channels of an image from the rows of a matrix.  A mistake here
   costs only speed.  */

#include "schedule/channels.h"

#include "schedule/summary.h"

const struct poly *
run_time_trips (const struct region_loop *loop)
{
  struct expr *test = loop->again;
  if (loop->first->op != OP_CONST || test->op != OP_LT)
    return NULL;
  const struct poly *trips = poly_add (
      poly_sub (loose_poly (test->arg[1]), loose_poly (test->arg[0])),
      loose_poly (expr_sub (loop->counter, loop->first)));
  return trips && trips->n && trips->term[0].degree && !poly_counters (trips)
             ? trips
             : NULL;
}

bool
is_interleaved (const struct access *access, int channel, int pixel,
                const struct poly *count)
{
  const struct statement *stmt = access->stmt;
  unsigned both = 1u << channel | 1u << pixel,
           dims = access_dims (access) & both;
  if (!dims || access->array->kind == ARRAY_SCALAR)
    return !dims || dims == both;
  if (!access->ref || access_stride (access, channel) != STRIDE_UNIT)
    return false;
  const struct poly *offset = loose_poly (poly_to_expr (access->offset));
  return poly_equal (
      poly_coefficient (offset, stmt->loops[pixel]->counter),
      poly_mul (count,
                poly_coefficient (offset, stmt->loops[channel]->counter)));
}

/* Return the counter with which counter DIM of statement I could be collapsed,
   or -1.  */
static int
collapsible_dim (const struct nest *nest, int i, int dim)
{
  const struct statement *stmt = nest_statement (nest, i);
  const struct summary *summary = summary_of (nest, i);
  const struct poly *count = run_time_trips (stmt->loops[dim]);
  unsigned results = access_dims (last_assignment (stmt)->write);
  if (!count || !expr_is (stmt->loops[dim]->first, 0) || !(results >> dim & 1)
      || (summary->resists_gcc >> dim & 1))
    return -1;
  for (int d = dim - 1; d >= 0; d--)
    {
      bool is_collapsible = results >> d & 1;
      FOR_EACH (access, stmt->accesses)
        is_collapsible &= is_interleaved (access, dim, d, count);
      if (is_collapsible)
        return d;
    }
  return -1;
}

/* Whether statement I filters an image whose channels LOOP runs over.  Its
   results have rows, pixels and channels, and a window slides over them.  */
static bool
filters_channels (const struct nest *nest, int i,
                  const struct region_loop *loop)
{
  const struct statement *stmt = nest_statement (nest, i);
  int dim = loop->counter->var->depth;
  return dim < stmt->depth && stmt->loops[dim] == loop
         && summary_of (nest, i)->window_dims
         && __builtin_popcount (access_dims (last_assignment (stmt)->write))
                >= 3
         && collapsible_dim (nest, i, dim) >= 0;
}

int
pixel_dim (const struct nest *nest, int i, int dim)
{
  const struct statement *stmt = nest_statement (nest, i);
  if (dim < 0 || stmt->is_last_value || nest->job->target.device)
    return -1;
  void **known = ANSWER (nest->job, "pixel", stmt, stmt->loops[dim]);
  if (!*known)
    {
      bool is_channel = false;
      for (int j = 0; j < nest->scop->statements.n && !is_channel; j++)
        is_channel = !nest_statement (nest, j)->is_last_value
                     && filters_channels (nest, j, stmt->loops[dim]);
      *known = expr_index (nest->job->ir,
                           is_channel ? collapsible_dim (nest, i, dim) : -1);
    }
  return (int)((const struct expr *)*known)->value;
}

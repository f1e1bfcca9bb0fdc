/* Plain loops: interchange by stride, tiles for reuse, and unrolling.  */

#include "schedule/cost.h"
#include "schedule/requests.h"
#include "schedule/strategies.h"
#include "schedule/threads.h"

enum
{
  /* An innermost loop is unrolled fully if that makes this many accesses.  */
  MAX_UNROLLED_ACCESSES = 32,

  /* A scalar loop with no more accesses than this is unrolled in part.  */
  SMALL_BODY_ACCESSES = 4,
  PARTIAL_UNROLL = 2,

  REUSE_TILE = 32
};

/* Return how much ROW should be outside the other loops of NEST.  */
static int
outer_merit (const struct nest *nest, const struct row *row)
{
  int i = nest_hottest (nest), dim = row->of[i].dim;
  const struct statement *stmt = nest_statement (nest, i);
  unsigned free_dims = nest->member[i]->free_dims;
  if (dim < 0 || !(free_dims >> dim & 1))
    return 0; /* It has one iteration.  */
  if (is_single (free_dims))
    return 1;

  /* A scalar should need a row of storage at the most.  */
  FOR_EACH (access, stmt->accesses)
    if (access->array->kind == ARRAY_SCALAR
        && !(access_dims (access) >> dim & 1) && !(nest->tried & TRIED_BLOCKS)
        && __builtin_popcount (free_dims & access_dims (access)) > 1)
      return 1;

  /* A loop that updates the same results is best jammed, just outside the
     innermost.  */
  int cost = inner_cost (nest, row);
  if (nest_depth (nest, i) > 2
      && access_stride (stmt->write, dim) == STRIDE_NONE)
    cost -= cost / 3;
  return 2 + cost;
}

bool
choose_outer_row (const struct nest *nest, struct row *row)
{
  int hottest = nest_hottest (nest), best = -1;
  const struct member *member = nest->member[hottest];
  for (int k = 0; k < member->n_axes; k++)
    {
      struct row candidate;
      if (!nest_row (nest, member->axis[k].label, &candidate))
        continue;
      int merit = outer_merit (nest, &candidate);
      if (merit > best && row_is_legal (nest, &candidate))
        {
          *row = candidate;
          best = merit;
        }
    }
  return best >= 0;
}

/* Return how many copies of its body the innermost loop ROW should have.  */
static int
unroll_factor (const struct nest *nest, const struct row *row)
{
  int64_t accesses = 0, trips = 0;
  bool suits = row_is_parallel (nest, row);
  FOR_EACH_BIT (i, nest->members)
    {
      int dim = row->of[i].dim;
      int64_t own = dim < 0 ? 1 : max_trips (nest, i, dim);
      trips = own > trips ? own : trips;
      accesses += nest_statement (nest, i)->accesses.n;
      suits &= dim >= 0 && suits_vectors (nest, i, dim);
    }
  int requested = requested_unrolling (nest, row, trips);
  if (requested)
    return requested;
  if (trips <= MAX_UNROLLED_ACCESSES
      && trips * accesses <= MAX_UNROLLED_ACCESSES && !suits)
    return (int)trips;
  return !suits && accesses <= SMALL_BODY_ACCESSES ? PARTIAL_UNROLL : 0;
}

struct loop_plan
{
  struct plan plan;
  struct row row;
};

/* Set SECOND to the loop of NEST that would come inside ROW, if all members
   share it and the two may be tiled.  */
static bool
find_second_row (const struct nest *nest, const struct row *row,
                 struct row *second)
{
  const struct nest *inside = nest_inside (nest, row);
  int i = nest_hottest (nest);
  return row->of[i].dim >= 0 && nest_depth (inside, i) > 0
         && choose_outer_row (inside, second) && second->of[i].dim >= 0
         && row_is_legal (nest, second);
}

/* Return the counters over which the hottest statement of NEST reads a whole
   plane of an array again in each iteration of ROW, or none.  */
static unsigned
reread_plane (const struct nest *nest, const struct row *row)
{
  int i = nest_hottest (nest);
  if (nest->tried || follows_request (nest) || nest_depth (nest, i) < 3
      || row->of[i].dim < 0)
    return 0;
  FOR_EACH (access, nest_statement (nest, i)->accesses)
    {
      unsigned dims = access_dims (access) & nest->member[i]->free_dims;
      if (array_is_in_memory (access->array) && access->ref
          && dims == (nest->member[i]->free_dims & ~(1u << row->of[i].dim)))
        return dims;
    }
  return 0;
}

/* Put threads or tiles around ROW, the outer loop of NEST, where they pay.
   Return whether there are tiles.  */
static bool
wrap_loop (isl_schedule_node **leaf, const struct nest *nest,
           const struct row *row)
{
  struct row second;
  unsigned plane = reread_plane (nest, row);
  insert_threads (leaf, nest, row, NULL);
  if (!(plane || may_use_threads (nest->job, *leaf))
      || !find_second_row (nest, row, &second))
    return false;
  bool pays
      = plane
        && expect_gain (nest, GAIN_CACHE_TILES, nest_hottest (nest), plane,
                        nest->member[nest_hottest (nest)]->free_dims);
  if (insert_wavefront (leaf, nest, row, &second))
    return true;
  if (pays)
    {
      insert_tiles (leaf, nest, row, REUSE_TILE);
      insert_tiles (leaf, nest, &second, REUSE_TILE);
    }
  return pays;
}

static __isl_give isl_schedule_node *
apply_loop (__isl_take isl_schedule_node *leaf, const struct plan *plan)
{
  const struct nest *nest = plan->nest;
  const struct row *row = &((const struct loop_plan *)plan)->row;
  struct nest *inside = nest_inside (nest, row);
  if (wrap_loop (&leaf, nest, row))
    inside->tried |= TRIED_CACHE_TILES;
  struct mark *mark = insert_loop (&leaf, nest, row);
  if (nest_depth (inside, nest_hottest (inside)) > 0)
    return schedule_nest (leaf, inside);
  assess_inner_loop (nest, row);
  FOR_EACH_BIT (i, nest->members)
    if (row->of[i].dim >= 0 && !nest_statement (nest, i)->is_border)
      prefer_contiguous (nest_statement (nest, i), row->of[i].dim);
  mark->unroll = unroll_factor (nest, row);
  return schedule_statements (leaf, inside);
}

const struct plan *
plan_loop (const struct nest *nest, const struct row *row)
{
  struct loop_plan *plan = NEW_PLAN (struct loop_plan, nest, apply_loop);
  plan->row = *row;
  return &plan->plan;
}

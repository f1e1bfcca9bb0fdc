/* Single loops: lanes and copies, tiles for reuse, and unrolling.  */

#include "schedule/gain.h"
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

  REUSE_TILE = 32,
  MIN_TILED_TRIPS = 16
};

/* Return how many copies of its body the innermost loop LOOP should have.  */
static int
unroll_factor (const struct nest *nest, const struct loop *loop)
{
  int64_t accesses = 0, trips = 0;
  bool suits = loop_is_parallel (nest, loop);
  FOR_EACH_BIT (i, nest->members)
    {
      int dim = loop->of[i].dim;
      int64_t own = dim < 0 ? 1 : max_trips (nest, i, dim);
      trips = own > trips ? own : trips;
      accesses += nest_statement (nest, i)->accesses.n;
      suits &= dim >= 0 && suits_vectors (nest, i, dim);
    }
  int requested = requested_unrolling (nest, loop, trips);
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
  struct loop loop;
  const struct choice *choice;
};

/* Set SECOND to the loop that CHOICE has inside LOOP, if all members of NEST
   share it and the two may be tiled.  */
static bool
find_second_loop (const struct nest *nest, const struct loop *loop,
                  const struct choice *choice, struct loop *second)
{
  return loop->of[choice->hottest].dim >= 0 && choice->n > 1
         && nest_loop (nest, choice->label[1], second)
         && loop_is_legal (nest, second);
}

/* Return the counters over which the hottest statement of NEST reads a whole
   plane of an array again in each iteration of LOOP, or none.  */
static unsigned
reread_plane (const struct nest *nest, const struct loop *loop)
{
  int i = nest_hottest (nest);
  if (nest->tried || follows_request (nest) || nest_depth (nest, i) < 3
      || loop->of[i].dim < 0)
    return 0;
  FOR_EACH (access, nest_statement (nest, i)->accesses)
    {
      unsigned dims = access_dims (access) & nest->member[i]->free_dims;
      if (array_is_in_memory (access->array) && access->ref
          && dims == (nest->member[i]->free_dims & ~(1u << loop->of[i].dim)))
        return dims;
    }
  return 0;
}

/* Whether the counters PLANE of statement I may span too much for the second
   cache, and its loops may be long enough for tiles.  */
static bool
outgrows_cache (const struct nest *nest, int i, unsigned plane)
{
  int64_t bytes
      = type_bytes (last_assignment (nest_statement (nest, i))->target->type);
  FOR_EACH_BIT (d, nest->member[i]->free_dims)
    if (max_trips (nest, i, d) < MIN_TILED_TRIPS)
      return false;
    else if ((plane >> d & 1)
             && __builtin_mul_overflow (bytes, max_trips (nest, i, d), &bytes))
      bytes = INT64_MAX;
  return plane && bytes >= nest->job->target.l2_bytes / 2;
}

/* Whether the hottest statement of NEST walks down the columns of some array
   along LOOP, and of another along SECOND, which is all that is inside.  */
static bool
transposes (const struct nest *nest, const struct loop *loop,
            const struct loop *second)
{
  int i = nest_hottest (nest), dims[] = { loop->of[i].dim, second->of[i].dim };
  bool crosses[] = { false, false };
  if (nest_depth (nest, i) != 2 || dims[1] < 0 || follows_request (nest))
    return false;
  FOR_EACH (access, nest_statement (nest, i)->accesses)
    for (int k = 0; k < 2 && array_is_in_memory (access->array); k++)
      crosses[k]
          |= access_stride (access, dims[k]) == STRIDE_LONG
             && access_stride (access, dims[!k]) == STRIDE_UNIT
             && max_trips (nest, i, dims[k]) > 4 * (int64_t)TRANSPOSE_TILE;
  return crosses[0] && crosses[1] && loop_is_parallel (nest, second);
}

/* Put threads or tiles around LOOP, the outer one of NEST and of CHOICE, where
   they pay.  Return whether there are tiles.  */
static bool
wrap_loop (isl_schedule_node **leaf, const struct nest *nest,
           const struct loop *loop, const struct choice *choice)
{
  struct loop second;
  bool has_lanes = choice && choice->vector == 0;
  insert_threads (leaf, nest, loop, NULL,
                  has_lanes                    ? choice->lanes * choice->copies
                  : choice && choice->jam == 0 ? choice->factor
                                               : 1);
  if (!choice || (nest->tried & TRIED_COPIES)
      || !find_second_loop (nest, loop, choice, &second)
      || (has_lanes && !transposes (nest, loop, &second)))
    return false;
  if (has_lanes)
    {
      int width = choice->lanes * choice->copies;
      note_gain (nest, GAIN_CACHE_TILES, choice->hottest);
      insert_tiles (leaf, nest, loop,
                    width > TRANSPOSE_TILE ? width : TRANSPOSE_TILE);
      insert_tiles (leaf, nest, &second, TRANSPOSE_TILE);
      return true;
    }
  if (insert_wavefront (leaf, nest, loop, &second))
    return true;
  if (!outgrows_cache (nest, choice->hottest, reread_plane (nest, loop)))
    return false;
  note_gain (nest, GAIN_CACHE_TILES, choice->hottest);
  insert_tiles (leaf, nest, loop, REUSE_TILE);
  insert_tiles (leaf, nest, &second, REUSE_TILE);
  return true;
}

static __isl_give isl_schedule_node *
apply_loop (__isl_take isl_schedule_node *leaf, const struct plan *plan)
{
  const struct loop_plan *self = (const struct loop_plan *)plan;
  const struct choice *choice = self->choice;
  const struct nest *nest = plan->nest;
  struct nest *inside = nest_inside (nest, &self->loop);
  if (wrap_loop (&leaf, nest, &self->loop, choice))
    inside->tried |= TRIED_CACHE_TILES;
  struct mark *mark = insert_loop (&leaf, nest, &self->loop);
  bool is_innermost = nest_depth (inside, nest_hottest (inside)) == 0;
  if (choice && choice->vector == 0)
    {
      mark->lanes = choice->lanes;
      mark->copies = choice->copies;
      return (is_innermost ? schedule_statements
                           : schedule_as_source) (leaf, inside);
    }
  if (is_innermost)
    {
      mark->unroll = unroll_factor (nest, &self->loop);
      return schedule_statements (leaf, inside);
    }
  if (choice && choice->jam == 0)
    {
      mark->copies = choice->factor;
      inside->tried |= TRIED_COPIES;
      note_gain (nest, GAIN_JAM, choice->hottest);
    }
  inside->choice = choice ? inner_choice (nest->job, choice) : NULL;
  return schedule_nest (leaf, inside);
}

const struct plan *
plan_loop (const struct nest *nest, const struct loop *loop,
           const struct choice *choice)
{
  struct loop_plan *plan = NEW_PLAN (struct loop_plan, nest, apply_loop);
  plan->loop = *loop;
  plan->choice = choice;
  return &plan->plan;
}

/* Tiles in time, for stencils.

   Several sweeps advance together, each a little behind the one before, so
   that the data passes through the cache once for all of them.  The outer
   dimension of space is a wavefront, the next is tiled, and the innermost
   loops stay long.  */

#include "schedule/components.h"
#include "schedule/gain.h"
#include "schedule/strategies.h"
#include "schedule/threads.h"

enum
{
  MAX_SPACE_DIMS = 3,

  /* How long a row of unknown length is taken to be.  */
  TYPICAL_ROW_LENGTH = 512
};

struct time_plan
{
  struct plan plan;
  int n_loops; /* Time, and then space.  */
  struct loop loops[1 + MAX_SPACE_DIMS];
};

/* Whether ACCESS moves on with COUNTER, and does not merely take turns.  */
static bool
advances (const struct access *access, const struct expr *counter)
{
  return !access->ref
         || (access->is_opaque && expr_contains (access->ref, counter))
         || poly_coefficient (access->offset, counter)->n > 0
         || (access->row && advances (access->row, counter));
}

/* Whether each iteration of LOOP sweeps the same arrays, and does so with
   loops that are parallel once they are distributed.  */
static bool
is_time_loop (const struct nest *nest, const struct loop *loop)
{
  int depth = nest_depth (nest, nest_hottest (nest));
  const struct nest *step = nest_inside (nest, loop);
  FOR_EACH_BIT (i, nest->members)
    {
      const struct statement *stmt = nest_statement (nest, i);
      unsigned space = step->member[i]->free_dims;
      if (nest_depth (nest, i) < depth || stmt->is_border)
        continue;
      if (loop->of[i].dim < 0 || nest_dependence (step, i, i)
          || has_scalar_operation (nest, i))
        return false;
      FOR_EACH (access, stmt->accesses)
        if (array_is_in_memory (access->array)
            && (access_dims (access) & space)
            && advances (access, stmt->loops[loop->of[i].dim]->counter))
          return false;
    }
  return depth > 1 && !loop_is_parallel (nest, loop);
}

/* Return the bytes that NEST touches for each point of space.  */
static int
bytes_per_point (const struct nest *nest)
{
  int bytes = 0;
  FOR_EACH (array, nest->scop->arrays)
    {
      int size = 0;
      FOR_EACH (access, array->accesses)
        if (array_is_in_memory (array) && access->ref
            && (nest->members & BIT (access->stmt->id)))
          size = type_bytes (access->ref->type);
      bytes += size;
    }
  return bytes ? bytes : 1;
}

static int
power_of_two_below (int64_t value, int least)
{
  int power = least;
  while (2 * (int64_t)power <= value)
    power *= 2;
  return power;
}

static __isl_give isl_schedule_node *
apply_time_tiles (__isl_take isl_schedule_node *leaf, const struct plan *plan)
{
  const struct time_plan *self = (const struct time_plan *)plan;
  const struct loop *loops = self->loops;
  const struct target *target = &plan->nest->job->target;
  struct nest *nest = nest_subset (plan->nest, plan->nest->members);
  nest->tried |= TRIED_TIME_TILES;

  int i = nest_hottest (nest), bytes = bytes_per_point (nest);
  note_gain (nest, GAIN_TIME_TILES, i);

  /* A line stays in the first cache.  With more dimensions long rows matter
     more, and a tile in progress need only fit a few times the second.  */
  static const int steps[] = { 0, 64, 16, 4 };
  int space = self->n_loops - 1;
  int64_t width = space == 1 ? target->l1_bytes * 3 / 4 / bytes
                             : 3 * (int64_t)target->l2_bytes
                                   / (2 * steps[space] * bytes);
  if (space == 3)
    width /= TYPICAL_ROW_LENGTH;

  if (!insert_pipeline (&leaf, nest, &loops[0], steps[space],
                        space == 1 ? 1 : 2))
    insert_tiles (&leaf, nest, &loops[0], steps[space]);
  insert_tiles (&leaf, nest, &loops[space == 1 ? 1 : 2],
                power_of_two_below (width, 8));
  if (space > 1)
    {
      insert_loop (&leaf, nest, &loops[1]);
      nest = nest_inside (nest, &loops[1]);
    }
  insert_loop (&leaf, nest, &loops[0]);
  return schedule_nest (leaf, nest_inside (nest, &loops[0]));
}

const struct plan *
plan_time_tiles (const struct nest *nest)
{
  int i = nest_hottest (nest), depth = nest_depth (nest, i);
  struct loop time;
  if ((nest->tried & TRIED_TIME_TILES) || depth < 2
      || depth > 1 + MAX_SPACE_DIMS
      || !nest_loop (nest, nest->member[i]->axis[0].label, &time)
      || !is_time_loop (nest, &time))
    return NULL;

  const struct nest *band = find_permutable_band (nest);
  if (!band || band->member[i]->n_axes != depth)
    return NULL;

  /* The loops follow the counters of the hottest statement, in order.  */
  struct time_plan *plan = NEW_PLAN (struct time_plan, band, apply_time_tiles);
  FOR_EACH_BIT (dim, band->member[i]->free_dims)
    for (int k = 0; k < depth; k++)
      if (band->member[i]->axis[k].dim == dim)
        nest_loop (band, band->member[i]->axis[k].label,
                   &plan->loops[plan->n_loops++]);
  return plan->n_loops == depth ? &plan->plan : NULL;
}

/* Sharing the reads of stencils and convolutions.

   Neighbouring points read windows that overlap.  A work-item takes several
   points along the second axis, so that it loads what they share only once,
   and a warp still loads whole lines.  A small window is left to the cache,
   which needs no barrier.  A large one gets a tile with a halo.  */

#include "schedule/device/launch.h"
#include "schedule/gain.h"

enum
{
  /* The most elements in a small window: those of a 3 by 3 filter.  */
  SMALL_WINDOW = 9
};

static bool
is_made_in (const struct nest *inside, const struct access *access)
{
  return access->stmt->id < inside->scop->statements.n
         && (inside->members & BIT (access->stmt->id));
}

static bool
moves_along (const struct launch *launch, int k, const struct access *access)
{
  int dim = launch->axis[k].loop.of[access->stmt->id].dim;
  return dim >= 0 && (access_dims (access) >> dim & 1);
}

/* Return how often a point of the grid makes READ, or INT32_MAX if that may be
   more.  Repetitions on the same element do not count.  */
static int64_t
count_elements (const struct nest *inside, const struct access *read)
{
  int i = read->stmt->id;
  int64_t count = 1;
  FOR_EACH_BIT (d, access_dims (read) & inside->member[i]->free_dims)
    if (__builtin_mul_overflow (count, max_trips (inside, i, d), &count)
        || count > INT32_MAX)
      return INT32_MAX;
  return count;
}

/* Return how many elements of ARRAY a point of LAUNCH reads, among those that
   change along axis K.  */
static int64_t
window_size (const struct nest *inside, const struct launch *launch, int k,
             const struct array *array)
{
  int64_t size = 0;
  expr_vec seen = { 0 };
  FOR_EACH (read, array->accesses)
    if (is_made_in (inside, read) && !read->is_write && !read->is_opaque
        && read->ref && moves_along (launch, k, read)
        && !expr_vec_has (&seen, read->ref))
      {
        expr_vec_add (&seen, read->ref);
        size += count_elements (inside, read);
      }
  return size;
}

/* Whether INSIDE only reads ARRAY, by affine subscripts.  */
static bool
can_be_staged (const struct nest *inside, const struct array *array)
{
  FOR_EACH (access, array->accesses)
    if (access->is_opaque || !access->ref
        || access->ref->type.kind == KIND_POINTER
        || (access->is_write && is_made_in (inside, access)))
      return false;
  return !inside->job->options->no_local_tiles;
}

/* Whether the hottest statement of LAUNCH reads an element of ARRAY that it
   reads at the next point along the second axis too.  */
static bool
reads_next_row (const struct launch *launch, const struct array *array)
{
  isl_map *reads = NULL;
  FOR_EACH (read, array->accesses)
    if (read->stmt == launch->hottest && !read->is_write && !read->is_opaque
        && moves_along (launch, AXIS_X, read))
      reads = reads ? isl_map_union (reads, isl_map_copy (read->relation))
                    : isl_map_copy (read->relation);
  if (!reads)
    return false;
  reads = isl_map_from_basic_map (isl_map_simple_hull (reads));
  isl_map *again = isl_map_copy (reads);
  isl_set *steps = isl_map_deltas (same_value (reads, again));
  FOR_EACH_BIT (d, launch->host_dims)
    steps = isl_set_fix_si (steps, isl_dim_set, d, 0);
  for (int k = 0; k < launch->n_axes; k++)
    steps = isl_set_fix_si (steps, isl_dim_set,
                            launch->axis[k].loop.of[launch->hottest->id].dim,
                            k == AXIS_Y);
  return !take_set_is_empty (steps);
}

void
plan_windows (const struct nest *inside, struct launch *launch)
{
  if (launch->n_axes == 0 || (inside->tried & TRIED_SKEW))
    return;
  bool shares_rows = false;
  FOR_EACH (array, inside->scop->arrays)
    if (array_is_in_memory (array))
      {
        int64_t size = window_size (inside, launch, AXIS_X, array);
        if (size > SMALL_WINDOW && size < INT32_MAX
            && can_be_staged (inside, array))
          VEC_PUSH (inside->job->arena, launch->windows, array);
        if (launch->n_axes > AXIS_Y && !shares_rows)
          shares_rows = reads_next_row (launch, array);
      }

  struct grid_axis *y = &launch->axis[AXIS_Y];
  int size = item_size (inside);
  while (shares_rows && y->results < MAX_RESULTS
         && 2 * y->results * size <= MAX_ITEM_SIZE
         && 2 * group_span (y) <= y->trips)
    y->results *= 2;
}

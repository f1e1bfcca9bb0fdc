/* Choosing what a group keeps in local memory.

   The innermost loop of the hottest statement is cut into tiles.  A read there
   goes through local memory if work-items share it, or if the group can load
   it in whole lines where its work-items alone could not.  */

#include "schedule/device/launch.h"
#include "schedule/gain.h"

enum
{
  /* The side of a square group, and the length of one with a single axis.  */
  SQUARE_ITEMS = 16,
  LINE_ITEMS = 64,

  MIN_TILE = 4,
  MAX_TILE = 16
};

static int
group_axes (const struct launch *launch)
{
  return launch->n_axes < GROUP_AXES ? launch->n_axes : GROUP_AXES;
}

/* Whether no statement of NEST writes what READ reads, in one launch.  */
static bool
stays_the_same (const struct nest *nest, const struct launch *launch,
                const struct access *read)
{
  FOR_EACH (write, read->array->accesses)
    if (write->is_write && (nest->members & BIT (write->stmt->id)))
      {
        isl_map *pairs = same_value (isl_map_copy (write->relation),
                                     isl_map_copy (read->relation));
        FOR_EACH_BIT (d, launch->host_dims)
          if (d < common_depth (write->stmt, launch->hottest))
            pairs = isl_map_equate (pairs, isl_dim_in, d, isl_dim_out, d);
        if (!take_map_is_empty (pairs))
          return false;
      }
  return true;
}

/* Whether READ is the only access of its statement to its element, and can
   be made ahead of time.  */
static bool
is_plain_read (const struct access *read)
{
  if (!array_is_in_memory (read->array) || !read->ref
      || read->ref->type.kind == KIND_POINTER)
    return false;
  FOR_EACH (other, read->array->accesses)
    if (other->is_opaque
        || (other != read && other->stmt == read->stmt
            && other->ref == read->ref))
      return false;
  return !read->is_write;
}

/* Return a tile for READ, without its sizes, or null if it would not help.
   The loop that is to be cut is along its statement's counter LOOP.  */
static struct local_tile *
find_tile (const struct nest *nest, const struct launch *launch,
           const struct access *read, int loop)
{
  if (!is_plain_read (read) || access_stride (read, loop) == STRIDE_NONE)
    return NULL;
  struct tile_dim along = { .axis = AXIS_LOOP, .counter = loop },
                  across = { .axis = -1 };
  for (int k = 0; k < group_axes (launch); k++)
    {
      int counter = launch->axis[k].loop.of[read->stmt->id].dim;
      if (access_stride (read, counter) == STRIDE_NONE)
        continue;
      if (across.axis >= 0)
        return NULL;
      across = (struct tile_dim){ .axis = k, .counter = counter };
    }
  bool along_first
      = across.axis < 0
        || access_stride (read, loop) < access_stride (read, across.counter);
  bool is_shared = across.axis < 0 || group_axes (launch) > 1;
  if (!(is_shared || along_first) || !stays_the_same (nest, launch, read))
    return NULL;

  struct local_tile *tile = NEW (nest->job->arena, struct local_tile);
  *tile = (struct local_tile){ read,
                               1 + (across.axis >= 0),
                               { along_first ? along : across,
                                 along_first ? across : along } };
  return tile;
}

/* Return the tiles for the statements MEMBERS of INSIDE, without sizes.  */
static struct staging
find_tiles (const struct nest *inside, const struct launch *launch,
            statement_set members)
{
  struct staging staging = { 0 };
  int hottest = launch->hottest->id;
  const struct member *member = inside->member[hottest];
  if (launch->n_axes == 0 || member->n_axes == 0
      || (inside->tried & TRIED_SKEW))
    return staging;
  const struct axis *last = &member->axis[member->n_axes - 1];
  if (max_trips (inside, hottest, last->dim) < (int64_t)2 * MIN_TILE)
    return staging;

  /* A loop with others inside it is left whole.  */
  struct loop loop;
  FOR_EACH_BIT (i, inside->members)
    if (nest_loop (nest_subset (inside, BIT (i)), last->label, &loop)
        && inside->member[i]->n_axes > member->n_axes)
      return staging;
  staging.label = last->label;
  FOR_EACH_BIT (i, members)
    if (nest_loop (nest_subset (inside, BIT (i)), last->label, &loop))
      FOR_EACH (read, nest_statement (inside, i)->accesses)
        {
          struct local_tile *tile
              = find_tile (inside, launch, read, last->dim);
          if (tile)
            VEC_PUSH (inside->job->arena, staging.tiles, tile);
        }
  return staging;
}

/* Return the number of STAGING's tiles that reach across AXIS.  */
static int
count_across (const struct staging *staging, int axis)
{
  int count = 0;
  FOR_EACH (tile, staging->tiles)
    count += tile->n_dims > 1
             && (tile->dim[0].axis == axis || tile->dim[1].axis == axis);
  return count;
}

int
count_reused (const struct nest *inside, const struct launch *launch)
{
  struct staging staging
      = find_tiles (inside, launch, BIT (launch->hottest->id));
  return (count_across (&staging, AXIS_X) > 0)
         + (count_across (&staging, AXIS_Y) > 0);
}

/* Give the tiles of STAGING their sizes.  Return their bytes.  */
static int
size_tiles (const struct staging *staging, const struct launch *launch)
{
  int bytes = 0;
  FOR_EACH (tile, staging->tiles)
    {
      int stride = 1;
      for (struct tile_dim *dim = tile->dim; dim < tile->dim + tile->n_dims;
           dim++)
        {
          const struct grid_axis *axis = &launch->axis[dim->axis];
          dim->size = dim->axis == AXIS_LOOP ? staging->size
                                             : axis->items * axis->results;
          dim->stride = stride;

          /* Work-items that read a column must meet different banks.  */
          stride *= dim->size + (dim->axis == AXIS_LOOP);
        }
      bytes += tile_elements (tile) * type_bytes (tile->access->ref->type);
    }
  return bytes;
}

int
item_size (const struct nest *inside)
{
  int size = 0;
  FOR_EACH_BIT (i, inside->members)
    size += statement_size (nest_statement (inside, i));
  return size;
}

/* Give a work-item of LAUNCH several results along each axis on which they
   would share a tile of STAGING, as far as the code for INSIDE stays small. */
static void
shape_square (struct launch *launch, const struct nest *inside,
              const struct staging *staging)
{
  int size = item_size (inside), most = MAX_RESULTS;
  while (most > 1 && most * most * size > MAX_ITEM_SIZE)
    most /= 2;
  for (int k = 0; k < GROUP_AXES; k++)
    {
      struct grid_axis *axis = &launch->axis[k];
      axis->items = SQUARE_ITEMS;
      while (count_across (staging, GROUP_AXES - 1 - k) && axis->results < most
             && (int64_t)axis->items * axis->results < axis->trips)
        axis->results *= 2;
    }
}

struct staging
plan_staging (const struct nest *inside, struct launch *launch)
{
  struct staging staging = find_tiles (inside, launch, inside->members);
  if (inside->job->options->no_local_tiles
      || count_across (&staging, AXIS_X) + count_across (&staging, AXIS_Y)
             == 0)
    {
      plan_windows (inside, launch);
      return (struct staging){ 0 };
    }

  if (launch->n_axes > AXIS_Y)
    shape_square (launch, inside, &staging);
  else
    launch->axis[AXIS_X].items = LINE_ITEMS;
  int size = item_size (inside);
  for (int k = 0; k < group_axes (launch); k++)
    size *= launch->axis[k].results;
  staging.size = MAX_TILE;
  while (staging.size > MIN_TILE && staging.size * size > MAX_UNROLLED_SIZE)
    staging.size /= 2;
  while (size_tiles (&staging, launch) > MAX_LOCAL_BYTES)
    if (staging.size > MIN_TILE)
      staging.size /= 2;
    else
      staging.tiles.n--;
  return staging;
}

/* The mapping of a schedule to a device.

   Loops that carry dependences stay on the host, around launches.  A launch
   spreads parallel loops over a grid, and what is left runs in each work-item,
   in the order of the source.  */

#ifndef POLYOPT_SCHEDULE_DEVICE_LAUNCH_H
#define POLYOPT_SCHEDULE_DEVICE_LAUNCH_H

#include "schedule/device/reductions.h"
#include "schedule/tree.h"

/* The first two axes of a grid are cut into groups.  Each point of the others
   has groups of its own.  */
enum
{
  AXIS_X,
  AXIS_Y,
  GROUP_AXES,

  /* Not of the grid: the loop along which local tiles are cut.  */
  AXIS_LOOP = GROUP_AXES
};

enum
{
  MAX_RESULTS = 4,

  /* All the results of a work-item have at most so many nodes, before and
     after its loops are unrolled.  */
  MAX_ITEM_SIZE = 1600,
  MAX_UNROLLED_SIZE = 8 * MAX_ITEM_SIZE,

  MAX_LOCAL_BYTES = 24 * 1024
};

/* A parallel loop.  Along it a group has ITEMS work-items, and each of those
   has RESULTS points.  They lie ITEMS apart if there are local tiles, and are
   otherwise neighbours.  */
struct grid_axis
{
  struct loop loop;
  isl_union_pw_aff *position;
  const char *name;
  int64_t trips;
  int items, results;
};

struct launch
{
  statement_set members;
  int n_axes;
  struct grid_axis axis[MAX_DEPTH];
  bool has_local_tiles;
  VEC (struct array *) windows; /* The arrays that may get tiles with halos. */
  reduction_vec reductions;

  /* Each instance of HOTTEST takes the host COST sixteenths of a unit of work.
     The host runs its counters HOST_DIMS, and a work-item its ITEM_DIMS.  */
  const struct statement *hottest;
  unsigned host_dims, item_dims;
  int cost;
};

/* What a group loads for ACCESS, with one element for each point of a tile.
   Its first dimension is contiguous, both there and in the array.  */
struct local_tile
{
  const struct access *access;
  int n_dims;
  struct tile_dim
  {
    int axis;    /* AXIS_X, AXIS_Y or AXIS_LOOP.  */
    int counter; /* The one of the statement that follows that axis.  */
    int size, stride;
  } dim[2];
};

/* The local tiles of a launch, for each SIZE iterations of the loop LABEL.  */
struct staging
{
  int label, size;
  VEC (struct local_tile *) tiles;
};

static inline int
group_span (const struct grid_axis *axis)
{
  return axis->items * axis->results;
}

static inline int
tile_elements (const struct local_tile *tile)
{
  const struct tile_dim *last = &tile->dim[tile->n_dims - 1];
  return last->size * last->stride;
}

/* Whether data decides how far STMT runs along its counter DIM.  Such a loop
   stays as it is: a solver's on the host, and a row's within a work-item.  */
static inline bool
is_led_by_data (const struct statement *stmt, int dim)
{
  return dim >= 0
         && (stmt->loops[dim]->goes_on || stmt->loops[dim]->row_first);
}

/* Schedule NEST for a device, as schedule_nest does for the host.  */
__isl_give isl_schedule_node *
map_to_device (__isl_take isl_schedule_node *leaf, const struct nest *nest);

/* Return a launch of NEST with all of its parallel loops, in no order.  If it
   has too few, those that carry only reductions count too.  */
struct launch *find_grid (const struct nest *nest);

/* Return how many axes of GRID are worth having, or 0 if it has too few points
   for a device.  */
int grid_width (const struct job *job, const struct launch *grid);

/* Return the plan that runs NEST on GRID, which find_grid gave.  */
const struct plan *plan_launch (const struct nest *nest, struct launch *grid);

/* Choose the local tiles for LAUNCH, each of whose work-items runs INSIDE.  If
   there are any, give its groups the shape that they need.  */
struct staging plan_staging (const struct nest *inside, struct launch *launch);

/* Return how many nodes the statements of INSIDE have.  */
int item_size (const struct nest *inside);

/* Have the work-items of LAUNCH, which run INSIDE and have no local tiles,
   share what their neighbours read too.  */
void plan_windows (const struct nest *inside, struct launch *launch);

/* Return how many of the hottest statement's reads could go to local tiles if
   the first two axes of LAUNCH were as they are.  */
int count_reused (const struct nest *inside, const struct launch *launch);

/* Return the plan for NEST within a work-item, which already has variables for
   the elements of HELD.  */
const struct plan *plan_work_item (const struct nest *nest,
                                   const struct staging *staging,
                                   access_vec held);

#endif

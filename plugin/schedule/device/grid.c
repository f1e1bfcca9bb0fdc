/* The grid of a launch: its axes, their order, and the shape of a group.  */

#include "schedule/device/launch.h"
#include "schedule/gain.h"

#include <isl/constraint.h>

enum
{
  /* Neighbours along the first axis load together, so many at a time.  */
  WARP_ITEMS = 32,
  GROUP_ITEMS = 128,

  /* An axis this short leaves most of them idle, which outweighs two long
     strides.  */
  FEW_TRIPS = 8,
  FEW_TRIPS_COST = 16
};

/* Whether both ends of the range of DIM, in DOMAIN, move alike with OUTER.  A
   rectangular grid around such a band would be nearly empty.  */
static bool
slides_with (__isl_keep isl_set *domain, int dim, int outer)
{
  isl_basic_set *hull = isl_set_simple_hull (isl_set_copy (domain));
  isl_constraint_list *bounds = isl_basic_set_get_constraint_list (hull);
  int64_t slope[2] = { 0, 0 };
  for (int k = 0; k < isl_constraint_list_size (bounds); k++)
    {
      isl_constraint *bound = isl_constraint_list_get_at (bounds, k);
      int64_t own, other;
      if (take_integer (
              isl_constraint_get_coefficient_val (bound, isl_dim_set, dim),
              &own)
          && take_integer (
              isl_constraint_get_coefficient_val (bound, isl_dim_set, outer),
              &other)
          && own && other)
        slope[own > 0] = other / own;
      isl_constraint_free (bound);
    }
  isl_constraint_list_free (bounds);
  isl_basic_set_free (hull);
  return slope[0] && slope[0] == slope[1];
}

static struct launch *
grid_of_parallel_loops (const struct nest *nest)
{
  struct launch *grid = NEW (nest->job->arena, struct launch);
  int i = nest_hottest (nest);
  const struct member *member = nest->member[i];
  grid->members = nest->members;
  grid->hottest = nest_statement (nest, i);
  grid->host_dims = ((1u << grid->hottest->depth) - 1) & ~member->free_dims;
  unsigned taken = 0;
  for (int n = 0; n < member->n_axes; n++)
    {
      struct grid_axis *axis = &grid->axis[grid->n_axes];
      int dim = member->axis[n].dim;
      if (dim < 0 || is_led_by_data (grid->hottest, dim)
          || !nest_loop (nest, member->axis[n].label, &axis->loop)
          || !loop_is_parallel (nest, &axis->loop))
        continue;
      bool slides = false;
      FOR_EACH_BIT (outer, taken)
        slides |= slides_with (grid->hottest->domain, dim, outer);
      if (slides)
        continue;
      taken |= 1u << dim;
      axis->name = grid->hottest->loops[dim]->counter->var->name;
      axis->trips = max_trips (nest, i, dim);
      axis->items = axis->results = 1;
      grid->n_axes++;
    }
  return grid;
}

struct launch *
find_grid (const struct nest *nest)
{
  struct launch *plain = grid_of_parallel_loops (nest);
  if (grid_width (nest->job, plain) > 0)
    return plain;
  reduction_vec reductions = find_reductions (nest);
  if (reductions.n == 0)
    return plain;
  struct launch *grid
      = grid_of_parallel_loops (nest_without (nest, &reductions));
  grid->reductions = reductions;
  return grid_width (nest->job, grid) > 0 ? grid : plain;
}

int
grid_width (const struct job *job, const struct launch *grid)
{
  int64_t points = 1;
  int width = 0;
  for (int k = 0; k < grid->n_axes; k++)
    {
      int64_t trips = grid->axis[k].trips;
      width += trips > 1;
      if (points < GROUP_ITEMS)
        points *= trips < GROUP_ITEMS ? trips : GROUP_ITEMS;
    }
  return points >= GROUP_ITEMS || job->options->force ? width : 0;
}

/* Whether A and B keep a fixed distance, and so share their cache lines.  */
static bool
keep_distance (const struct access *a, const struct access *b)
{
  if (a->array != b->array)
    return false;
  const struct poly *distance
      = a->offset && b->offset ? poly_sub (a->offset, b->offset) : NULL;
  return access_dims (a) == access_dims (b)
         && (!distance || !poly_counters (distance));
}

/* Return what it costs for neighbouring instances of STMT to differ in DIM.
   Accesses at a fixed distance count once.  */
static int
stride_cost (const struct statement *stmt, int dim)
{
  static const int costs[]
      = { [STRIDE_UNIT] = 1, [STRIDE_SHORT] = 3, [STRIDE_LONG] = 8 };
  int cost = 0;
  for (int k = 0; k < stmt->accesses.n; k++)
    {
      const struct access *access = stmt->accesses.at[k];
      enum stride stride = access_stride (access, dim);
      bool is_new = true;
      for (int j = 0; j < k; j++)
        is_new &= !keep_distance (stmt->accesses.at[j], access);
      cost += is_new ? costs[stride] : 0;
    }
  return cost;
}

/* Return what it costs for neighbouring work-items to differ in AXIS.  */
static int
coalescing_cost (const struct nest *nest, const struct grid_axis *axis)
{
  int depth = nest_depth (nest, nest_hottest (nest)), cost = 0;
  FOR_EACH_BIT (i, nest->members)
    if (nest_depth (nest, i) == depth && axis->loop.of[i].dim >= 0)
      cost += stride_cost (nest_statement (nest, i), axis->loop.of[i].dim)
              + (axis->trips < FEW_TRIPS ? FEW_TRIPS_COST : 0);
  return axis->trips > 1 ? cost : INT32_MAX;
}

static void
swap_axes (struct launch *launch, int a, int b)
{
  struct grid_axis old = launch->axis[a];
  launch->axis[a] = launch->axis[b];
  launch->axis[b] = old;
}

/* Sort the axes of LAUNCH by their cost in NEST, and of equals put the inner
   loop first.  Then take as the second the one that gives the most reuse in
   INSIDE.  */
static void
order_axes (struct launch *launch, const struct nest *nest,
            const struct nest *inside)
{
  int cost[MAX_DEPTH];
  for (int k = 0; k < launch->n_axes; k++)
    {
      int own = coalescing_cost (nest, &launch->axis[k]), at = k;
      for (; at > 0 && own <= cost[at - 1]; at--)
        {
          swap_axes (launch, at, at - 1);
          cost[at] = cost[at - 1];
        }
      cost[at] = own;
    }
  for (int k = GROUP_AXES; k < launch->n_axes; k++)
    {
      int reused = count_reused (inside, launch);
      swap_axes (launch, AXIS_Y, k);
      if (count_reused (inside, launch) <= reused)
        swap_axes (launch, AXIS_Y, k);
    }
}

/* Return the least power of two that covers TRIPS, or else MOST.  */
static int
covering (int64_t trips, int most)
{
  int items = 1;
  while (items < most && items < trips)
    items *= 2;
  return items;
}

static void
shape_groups (struct launch *launch)
{
  struct grid_axis *x = &launch->axis[AXIS_X], *y = &launch->axis[AXIS_Y];
  if (launch->n_axes > AXIS_Y)
    y->items
        = covering (y->trips, GROUP_ITEMS / covering (x->trips, WARP_ITEMS));
  if (launch->n_axes > AXIS_X)
    x->items
        = covering (x->trips, launch->n_axes > AXIS_Y ? GROUP_ITEMS / y->items
                                                      : GROUP_ITEMS);
}

struct launch_plan
{
  struct plan plan;
  struct launch *launch;
};

/* Return whether a work-item that runs INSIDE has a ragged row.  Decline if it
   lacks one of its statements', or has the loop of a solver: either would run
   to its static bound.  */
static bool
has_rows (const struct nest *inside)
{
  bool has = false;
  FOR_EACH_BIT (i, inside->members)
    {
      const struct statement *stmt = nest_statement (inside, i);
      for (int d = 0; d < stmt->depth; d++)
        {
          bool is_free = inside->member[i]->free_dims >> d & 1;
          has |= stmt->loops[d]->row_first != NULL;
          if (stmt->loops[d]->row_first
                  ? !is_free || (inside->tried & TRIED_SKEW)
                  : stmt->loops[d]->goes_on && is_free
                        && max_trips (inside, i, d) > 1)
            decline (inside->job, REASON_NO_PARALLELISM, stmt->origin);
        }
    }
  return has;
}

static __isl_give isl_schedule_node *
apply_launch (__isl_take isl_schedule_node *leaf, const struct plan *plan)
{
  const struct nest *nest = plan->nest, *inside = nest;
  struct job *job = nest->job;
  struct launch *launch = ((const struct launch_plan *)plan)->launch;
  for (struct grid_axis *axis = launch->axis;
       axis < launch->axis + launch->n_axes; axis++)
    {
      axis->position
          = own_union_pw_aff (job, loop_positions (nest, &axis->loop, 1));
      inside = nest_inside (inside, &axis->loop);
    }
  order_axes (launch, nest, inside);
  shape_groups (launch);
  struct staging *staging = NEW (job->arena, struct staging);
  if (!has_rows (inside))
    *staging = plan_staging (inside, launch);
  launch->has_local_tiles = staging->tiles.n > 0;

  int hottest = launch->hottest->id;
  launch->item_dims = inside->member[hottest]->free_dims;
  FOR_EACH_BIT (i, nest->members)
    if (nest_depth (nest, i) == nest_depth (nest, hottest))
      launch->cost += instance_cost (
          nest, i, i == hottest && count_reused (inside, launch) >= 2);
  insert_mark (&leaf, job, MARK_LAUNCH, "launch")->launch = launch;
  VEC_PUSH (job->arena, nest->schedule->launches, launch);
  access_vec held = { 0 };
  FOR_EACH (reduction, launch->reductions)
    VEC_PUSH (job->arena, held, reduction->write);
  const struct plan *body = plan_work_item (inside, staging, held);
  return body->apply (leaf, body);
}

const struct plan *
plan_launch (const struct nest *nest, struct launch *grid)
{
  struct launch_plan *plan = NEW_PLAN (struct launch_plan, nest, apply_launch);
  plan->launch = grid;
  return &plan->plan;
}

/* Choosing the loops that stay on the host.

   A nest falls into components.  One with parallel loops is launched, together
   with its neighbours if they share those.  Any other gets the loop on the
   host that leaves the most parallel ones inside, be that a loop of the
   source, a wavefront, or one that isl's scheduler finds.  */

#include "schedule/device/launch.h"
#include "polyopt-abi.h"
#include "schedule/components.h"
#include "schedule/gain.h"
#include "schedule/strategies.h"

enum
{
  MAX_SKEW = 2
};

/* PLAN has a launch that is worth a device if IS_PARALLEL.  */
struct mapping
{
  const struct plan *plan;
  bool is_parallel;
};

static struct mapping map_nest (const struct nest *nest);

/* Set LOOP to the Nth of the loops of NEST's hottest statement.  Return
   whether all its members are in that, and it is no ragged row.  */
static bool
shared_loop (const struct nest *nest, int n, struct loop *loop)
{
  int i = nest_hottest (nest);
  const struct axis *axis = &nest->member[i]->axis[n];
  return !(axis->dim >= 0
           && nest_statement (nest, i)->loops[axis->dim]->row_first)
         && nest_loop (nest, axis->label, loop);
}

static int
count_loops (const struct nest *nest)
{
  return nest->member[nest_hottest (nest)]->n_axes;
}

/* Return whether a split makes a loop of NEST parallel, and set PARTS.  */
static bool
find_split (const struct nest *nest, struct nest **parts)
{
  struct loop loop;
  for (int n = 0; is_single (nest->members) && n < count_loops (nest); n++)
    if (shared_loop (nest, n, &loop) && !loop_is_parallel (nest, &loop)
        && split_loop (nest, &loop, parts))
      return true;
  return false;
}

/* Return how many parallel loops the hottest statement of NEST can have, once
   that is distributed and split.  Set *REDUCES if that takes a reduction.  */
static int
hottest_width (const struct nest *nest, bool *reduces)
{
  struct components components = find_components (nest, NULL);
  int k = 0;
  while (!(components.members[k] & BIT (nest_hottest (nest))))
    k++;
  nest = nest_subset (nest, components.members[k]);

  struct nest *parts[SPLIT_PARTS];
  if (!find_split (nest, parts))
    {
      const struct launch *grid = find_grid (nest);
      *reduces = grid->reductions.n > 0;
      return grid_width (nest->job, grid);
    }
  const struct nest *large = parts[parts[0]->members ? 0 : SPLIT_PARTS - 1];
  return large->members ? hottest_width (large, reduces) : 0;
}

/* A loop LOOP on the host, with INSIDE in it.  */
struct host_loop
{
  struct plan plan;
  struct loop loop;
  const struct nest *inside;
  int width; /* That of INSIDE.  */
  bool reduces;
  struct expr *goes_on; /* If it is a solver's.  */
  const struct plan *body;
};

static __isl_give isl_schedule_node *
apply_host_loop (__isl_take isl_schedule_node *leaf, const struct plan *plan)
{
  const struct host_loop *self = (const struct host_loop *)plan;
  insert_loop (&leaf, plan->nest, &self->loop)->goes_on = self->goes_on;
  return self->body->apply (leaf, self->body);
}

/* Make LOOP the loop *BEST, if it is legal in NEST and better than that.  */
static void
consider (const struct nest *nest, const struct loop *loop, bool is_skewed,
          struct host_loop **best)
{
  if (!loop_keeps_order (nest, loop))
    return;
  struct nest *inside = nest_inside (nest, loop);
  inside->tried |= is_skewed ? TRIED_SKEW : 0;
  bool reduces = false;
  int width = hottest_width (inside, &reduces);
  if (*best && 2 * width - reduces <= 2 * (*best)->width - (*best)->reduces)
    return;
  *best = NEW_PLAN (struct host_loop, nest, apply_host_loop);
  (*best)->loop = *loop;
  (*best)->inside = inside;
  (*best)->width = width;
  (*best)->reduces = reduces;
}

/* Return the loop SKEW times OUTER plus INNER, which takes INNER's place.  */
static struct loop
wavefront (const struct nest *nest, const struct loop *outer, int skew,
           struct loop inner)
{
  struct job *job = nest->job;
  FOR_EACH_BIT (i, nest->members)
    inner.of[i].position = own_aff (
        job,
        isl_aff_add (isl_aff_scale_val (isl_aff_copy (outer->of[i].position),
                                        isl_val_int_from_si (job->ctx, skew)),
                     isl_aff_copy (inner.of[i].position)));
  return inner;
}

/* Whether no other loop for NEST could be much better than BEST.  */
static bool
is_enough (const struct nest *nest, const struct host_loop *best)
{
  return best
         && (best->width >= GROUP_AXES
             || best->width >= nest_depth (nest, nest_hottest (nest)) - 1);
}

/* Try the loops of NEST for *BEST, and then their wavefronts if need be.  */
static void
try_loops (const struct nest *nest, struct host_loop **best)
{
  bool is_skewed = nest->tried & TRIED_SKEW;
  struct loop loop, front;
  for (int n = 0; n < count_loops (nest); n++)
    if (shared_loop (nest, n, &loop))
      consider (nest, &loop, is_skewed, best);
  for (int skew = 1; skew <= MAX_SKEW && !is_enough (nest, *best); skew++)
    for (int n = 0; n < count_loops (nest) && n < POLYOPT_MAX_DIMS
                    && shared_loop (nest, n, &loop);
         n++)
      {
        front = n ? wavefront (nest, &front, skew, loop) : loop;
        if (n > 0)
          consider (nest, &front, true, best);
      }
}

/* Return the best loop on the host for NEST, or null.  */
static struct host_loop *
choose_host_loop (const struct nest *nest)
{
  struct host_loop *best = NULL;
  int i = nest_hottest (nest);
  struct loop loop;
  if ((nest->member[i]->free_dims & 1)
      && nest_statement (nest, i)->loops[0]->goes_on)
    {
      if (shared_loop (nest, 0, &loop))
        consider (nest, &loop, false, &best);
      if (best)
        best->goes_on = nest_statement (nest, i)->loops[0]->goes_on;
      return best;
    }
  if (nest_depth (nest, i) >= 2)
    try_loops (nest, &best);
  if (best && !is_enough (nest, best) && !(nest->tried & TRIED_SKEW))
    {
      struct nest *band = find_permutable_band (nest);
      if (band)
        {
          band->tried |= TRIED_SKEW;
          try_loops (band, &best);
        }
    }
  return best;
}

/* Map NEST, a component without parallel loops, under a loop on the host.  */
static struct mapping
map_under_loop (const struct nest *nest)
{
  struct host_loop *best = choose_host_loop (nest);
  if (!best || !job_ok (nest->job))
    return (struct mapping){ NULL, false };
  struct mapping body = map_nest (best->inside);
  best->body = body.plan;
  return (struct mapping){ &best->plan, body.is_parallel };
}

static struct mapping
map_parts (const struct nest *nest, struct nest *const *parts)
{
  plan_vec plans = { 0 };
  bool is_parallel = false;
  for (int k = 0; k < SPLIT_PARTS; k++)
    if (parts[k]->members)
      {
        struct mapping part = map_nest (parts[k]);
        VEC_PUSH (nest->job->arena, plans, part.plan);
        is_parallel |= part.is_parallel;
      }
  return (struct mapping){ plan_sequence (nest, plans), is_parallel };
}

/* Return the grid on which the launches A and B of NEST can run as one, or
   null if that would lose too much.  Scalars are worth an axis: on their way
   from one launch to the next they would have to be arrays.  */
static struct launch *
fuse_grids (const struct nest *nest, const struct launch *a,
            const struct launch *b)
{
  int wanted = grid_width (nest->job, a), other = grid_width (nest->job, b);
  wanted = wanted > other ? wanted : other;
  int enough = share_scalars (nest, a->members) & b->members ? 1 : GROUP_AXES;
  struct launch *both
      = find_grid (nest_subset (nest, a->members | b->members));
  return grid_width (nest->job, both) >= (wanted < enough ? wanted : enough)
             ? both
             : NULL;
}

/* Add to PLANS the launch of GRID, if any, which is a part of NEST.  */
static void
flush (plan_vec *plans, const struct nest *nest, struct launch *grid)
{
  if (grid)
    VEC_PUSH (nest->job->arena, *plans,
              plan_launch (nest_subset (nest, grid->members), grid));
}

/* Whether the component MEMBERS of NEST is a loop in time: several nests that
   only their outermost loop ties together.  */
static bool
is_time_loop (const struct nest *nest, statement_set members)
{
  FOR_EACH_BIT (i, members)
    FOR_EACH_BIT (j, members)
      {
        const struct statement *a = nest_statement (nest, i),
                               *b = nest_statement (nest, j);
        if ((nest->member[i]->free_dims & 1) && a->depth > 1 && b->depth > 1
            && common_depth (a, b) == 1)
          return true;
      }
  return false;
}

/* Return the members of NEST that set the edges of the rows of STMT.  */
static statement_set
edges_of_rows (const struct nest *nest, const struct statement *stmt)
{
  statement_set edges = 0;
  for (int d = 0; d < stmt->depth; d++)
    FOR_EACH_BIT (i, nest->members)
      {
        struct expr *target
            = sole_assignment (nest_statement (nest, i))->target;
        if (target == stmt->loops[d]->row_first
            || target == stmt->loops[d]->row_last)
          edges |= BIT (i);
      }
  return edges;
}

/* Return the components of NEST.  A row stays with its edges, and a loop in
   time with its scalars, which would otherwise have a copy for each step.  */
static struct components
distribute (const struct nest *nest)
{
  statement_set forced[MAX_STATEMENTS];
  FOR_EACH_BIT (i, nest->members)
    forced[i] = edges_of_rows (nest, nest_statement (nest, i));
  struct components components = find_components (nest, forced);
  for (int k = 0; k < components.n; k++)
    if (is_time_loop (nest, components.members[k]))
      {
        statement_set closure = components.members[k];
        while (share_scalars (nest, closure) & ~closure)
          closure |= share_scalars (nest, closure);
        forced[first_of (components.members[k])] |= closure;
      }
  return find_components (nest, forced);
}

static struct mapping
map_nest (const struct nest *nest)
{
  struct components components = distribute (nest);
  plan_vec plans = { 0 };
  struct launch *pending = NULL;
  bool is_parallel = false;
  for (int k = 0; k < components.n && job_ok (nest->job); k++)
    {
      const struct nest *part = nest_subset (nest, components.members[k]);
      struct launch *grid = find_grid (part);
      bool is_wide = grid_width (nest->job, grid) > 0;
      struct nest *parts[SPLIT_PARTS];
      struct mapping whole = find_split (part, parts) ? map_parts (part, parts)
                             : is_wide ? (struct mapping){ NULL, false }
                                       : map_under_loop (part);
      is_parallel |= is_wide || whole.is_parallel;

      struct launch *fused = pending && !whole.is_parallel
                                 ? fuse_grids (nest, pending, grid)
                                 : NULL;
      if (!fused)
        flush (&plans, nest, pending);
      pending = fused ? fused : whole.is_parallel ? NULL : grid;
      if (whole.is_parallel)
        VEC_PUSH (nest->job->arena, plans, whole.plan);
    }
  flush (&plans, nest, pending);
  return (struct mapping){ plan_sequence (nest, plans), is_parallel };
}

/* Note what SCHEDULE gains by LAUNCH.  The library has the last word.  */
static void
expect_launch (const struct nest *nest, const struct launch *launch)
{
  if (!nest->job->options->force && grid_width (nest->job, launch) == 0)
    return;
  note_gain (nest, GAIN_DEVICE, launch->hottest->id);
  if (launch->has_local_tiles)
    note_gain (nest, GAIN_LOCAL_TILES, launch->hottest->id);
}

/* Whether LAUNCH is in a loop nest of which nothing is worth a device.  */
static bool
is_better_on_host (const struct nest *nest, const struct launch *launch)
{
  FOR_EACH (other, nest->schedule->launches)
    if (grid_width (nest->job, other) > 0)
      FOR_EACH_BIT (i, other->members)
        if (common_depth (nest_statement (nest, i), launch->hottest) > 0)
          return false;
  return launch->hottest->depth > 0;
}

__isl_give isl_schedule_node *
map_to_device (__isl_take isl_schedule_node *leaf, const struct nest *nest)
{
  struct mapping mapping = map_nest (nest);
  if (job_ok (nest->job) && !mapping.is_parallel)
    decline (nest->job, REASON_NO_PARALLELISM, NO_ORIGIN);
  if (!job_ok (nest->job))
    return isl_schedule_node_free (leaf);
  leaf = mapping.plan->apply (leaf, mapping.plan);
  FOR_EACH (launch, nest->schedule->launches)
    if (!nest->job->options->force && is_better_on_host (nest, launch))
      decline (nest->job, REASON_NO_PARALLELISM, launch->hottest->origin);
    else
      expect_launch (nest, launch);
  return leaf;
}

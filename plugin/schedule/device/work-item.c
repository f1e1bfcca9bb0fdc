/* The loops within a work-item.

   They keep the order of the source.  An element that a loop updates again and
   again is held in a variable, and the loop with local tiles is cut up.  */

#include "schedule/device/launch.h"
#include "schedule/gain.h"

struct item_plan
{
  struct plan plan;
  const struct staging *staging;
  access_vec held; /* By the loops above.  */
};

/* Whether OTHER may touch the element of WRITE, in one run of NEST.  */
static bool
may_meet (const struct nest *nest, const struct access *write,
          const struct access *other)
{
  isl_map *pairs = same_value (isl_map_copy (write->relation),
                               isl_map_copy (other->relation));
  for (int d = 0; d < common_depth (write->stmt, other->stmt); d++)
    if (!(nest->member[write->stmt->id]->free_dims >> d & 1))
      pairs = isl_map_equate (pairs, isl_dim_in, d, isl_dim_out, d);
  return !take_map_is_empty (pairs);
}

/* Whether WRITE has one element throughout NEST, under one name.  */
static bool
can_hold (const struct nest *nest, const struct access *write)
{
  if ((nest->tried & TRIED_SKEW)
      || (access_dims (write) & nest->member[write->stmt->id]->free_dims))
    return false;
  FOR_EACH (other, write->array->accesses)
    if (other->is_opaque
        || ((nest->members & BIT (other->stmt->id)) && other->ref != write->ref
            && may_meet (nest, write, other)))
      return false;
  return true;
}

static bool
holds (const access_vec *held, const struct access *write)
{
  FOR_EACH (old, *held)
    if (old->array == write->array && old->ref == write->ref)
      return true;
  return false;
}

/* Insert the loop that all members of the nest of PLAN have outermost.  */
static __isl_give isl_schedule_node *
apply_loop (__isl_take isl_schedule_node *leaf, const struct plan *plan)
{
  const struct item_plan *item = (const struct item_plan *)plan;
  const struct staging *staging = item->staging;
  const struct nest *nest = plan->nest;
  struct arena *arena = nest->job->arena;
  int label = nest->member[first_of (nest->members)]->axis[0].label;
  struct loop loop;
  nest_loop (nest, label, &loop);

  struct mark *mark = NULL;
  if (staging->tiles.n > 0 && staging->label == label)
    {
      loop = loop_from_start (nest, &loop, staging->size);
      mark = insert_tiles (&leaf, nest, &loop, staging->size);
      FOR_EACH (tile, staging->tiles)
        VEC_PUSH (arena, mark->local_tiles, tile);
    }
  struct mark *points = insert_loop (&leaf, nest, &loop);
  mark = mark ? mark : points;

  access_vec held = { 0 };
  FOR_EACH (write, item->held)
    VEC_PUSH (arena, held, write);
  FOR_EACH_BIT (i, nest->members)
    {
      struct access *write = sole_assignment (nest_statement (nest, i))->write;
      if (!holds (&held, write) && can_hold (nest, write))
        {
          VEC_PUSH (arena, held, write);
          VEC_PUSH (arena, mark->held, write);
        }
    }
  const struct plan *body
      = plan_work_item (nest_inside (nest, &loop), staging, held);
  return body->apply (leaf, body);
}

const struct plan *
plan_work_item (const struct nest *nest, const struct staging *staging,
                access_vec held)
{
  plan_vec parts = { 0 };
  for (statement_set left = nest->members; left;)
    {
      statement_set run = first_in_source (nest, left);
      left &= ~run;
      if (nest->member[first_of (run)]->n_axes == 0)
        {
          VEC_PUSH (nest->job->arena, parts,
                    plan_statements (nest_subset (nest, run)));
          continue;
        }
      struct item_plan *part
          = NEW_PLAN (struct item_plan, nest_subset (nest, run), apply_loop);
      part->staging = staging;
      part->held = held;
      VEC_PUSH (nest->job->arena, parts, &part->plan);
    }
  return plan_sequence (nest, parts);
}

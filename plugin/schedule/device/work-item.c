/* The loops within a work-item.

   They keep the order of the source.  An element that a loop updates again and
   again is held in a variable, and the loop with local tiles is cut up.  */

#include "schedule/device/launch.h"
#include "schedule/cost.h"

struct item_plan
{
  struct plan plan;
  const struct staging *staging;
  access_vec held; /* By the loops above.  */
};

static const struct plan *plan_inside (const struct nest *nest,
                                       const struct staging *staging,
                                       access_vec held);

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
  struct row row;
  nest_row (nest, label, &row);

  struct mark *mark = NULL;
  if (staging->tiles.n > 0 && staging->label == label)
    {
      row = row_from_start (nest, &row, staging->size);
      mark = insert_tiles (&leaf, nest, &row, staging->size);
      FOR_EACH (tile, staging->tiles)
        VEC_PUSH (arena, mark->local_tiles, tile);
    }
  struct mark *points = insert_loop (&leaf, nest, &row);
  mark = mark ? mark : points;

  access_vec held = { 0 };
  FOR_EACH (write, item->held)
    VEC_PUSH (arena, held, write);
  FOR_EACH_BIT (i, nest->members)
    {
      struct access *write = nest_statement (nest, i)->write;
      if (!holds (&held, write) && can_hold (nest, write))
        {
          VEC_PUSH (arena, held, write);
          VEC_PUSH (arena, mark->held, write);
        }
    }
  const struct plan *body
      = plan_inside (nest_inside (nest, &row), staging, held);
  return body->apply (leaf, body);
}

/* Return the outermost loop that is left of statement I, or -1.  */
static int
outer_label (const struct nest *nest, int i)
{
  return nest->member[i]->n_axes ? nest->member[i]->axis[0].label : -1;
}

/* Return the statement of SET that is first in the text.  */
static int
earliest (const struct nest *nest, statement_set set)
{
  int first = first_of (set);
  FOR_EACH_BIT (i, set)
    if (nest_statement (nest, i)->position
        < nest_statement (nest, first)->position)
      first = i;
  return first;
}

static const struct plan *
plan_inside (const struct nest *nest, const struct staging *staging,
             access_vec held)
{
  plan_vec parts = { 0 };
  for (statement_set left = nest->members; left;)
    {
      int label = outer_label (nest, earliest (nest, left));
      statement_set run = 0;
      while (left && outer_label (nest, earliest (nest, left)) == label)
        {
          run |= BIT (earliest (nest, left));
          left &= ~run;
        }
      if (label < 0)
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

const struct plan *
plan_work_item (const struct nest *nest, const struct staging *staging)
{
  return plan_inside (nest, staging, (access_vec){ 0 });
}

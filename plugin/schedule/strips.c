/* Loops that are fused by strips, so that each keeps its lanes or copies.  */

#include "schedule/fuse.h"
#include "schedule/threads.h"

struct strips_plan
{
  struct plan plan;
  const struct group *group;
};

static __isl_give isl_schedule_node *
apply_strips (__isl_take isl_schedule_node *leaf, const struct plan *plan)
{
  const struct group *group = ((const struct strips_plan *)plan)->group;
  const struct nest *nest = plan->nest;
  struct loop *strips = NEW (nest->job->arena, struct loop);
  *strips = loop_from_start (nest, &group->loop, group->strip);
  insert_threads (&leaf, nest, strips, NULL, group->strip);
  insert_tiles (&leaf, nest, strips, group->strip);
  const struct nest *strip = nest_inside_tile (nest, strips, group->strip);
  plan_vec parts = { 0 };
  for (int k = 0; k < group->turns.n; k++)
    {
      struct nest *turn = nest_subset (strip, group->turns.at[k].members);
      turn->strips = strips;
      turn->leads_strip = k == 0;
      plan_anyhow (&parts, turn);
    }
  return apply_plans (leaf, &parts);
}

const struct plan *
plan_strips (const struct nest *nest, const struct group *group)
{
  struct strips_plan *plan = NEW_PLAN (struct strips_plan, nest, apply_strips);
  plan->group = group;
  return &plan->plan;
}

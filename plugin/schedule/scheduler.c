/* The scheduler: one step of distribution, choice and fusion for each level
   of loops.  */

#include "schedule/device/launch.h"
#include "schedule/components.h"
#include "schedule/gain.h"
#include "schedule/fuse.h"
#include "schedule/requests.h"
#include "schedule/strategies.h"
#include "schedule/threads.h"

/* The ways to schedule a component as a whole, best first.  */
static const struct plan *(*const strategies[]) (const struct nest *)
    = { plan_scratch_tiles, plan_product,   plan_blocks,
        plan_time_tiles,    plan_diagonals, plan_right_looking };

/* Return the statements from which scalars flow to statement I or back.  */
static statement_set
scalar_closure (const struct nest *nest, int i)
{
  statement_set closure = BIT (i);
  while (share_scalars (nest, closure) & ~closure)
    closure |= share_scalars (nest, closure);
  return closure;
}

/* Whether statement I of NEST is the hottest of CLOSURE, and has two loops of
   which another of those has only one.  */
static bool
may_be_table (const struct nest *nest, int i, statement_set closure)
{
  bool has_row = false;
  FOR_EACH_BIT (j, closure)
    has_row |= nest_depth (nest, j) == 1;
  return has_row && nest_depth (nest, i) == 2 && !follows_request (nest)
         && nest_hottest (nest_subset (nest, closure)) == i;
}

/* Whether a strategy takes the whole component of NEST that has statement I,
   if FORCED keeps that with all of CLOSURE.  */
static bool
has_joint_plan (const struct nest *nest, int i, statement_set closure,
                const statement_set *forced)
{
  const struct plan *(*strategy) (const struct nest *)
      = find_product (nest, i)            ? plan_scratch_tiles
        : may_be_table (nest, i, closure) ? plan_diagonals
                                          : NULL;
  bool gathers = nest_depth (nest, i) > 2 && !follows_request (nest)
                 && nest_hottest (nest_subset (nest, closure)) == i
                 && gathers_results (nest, i);
  if (!strategy && !gathers)
    return false;
  const struct nest *part = component_of (nest, i, forced);
  return (strategy && strategy (part))
         || (gathers && plan_right_looking (part));
}

/* Keep each product or table together with the statements with which it shares
   scalars, where a strategy can then take them all.  */
static void
keep_tiles_together (const struct nest *nest, statement_set *forced)
{
  FOR_EACH_BIT (i, nest->members)
    {
      statement_set old = forced[i], closure = scalar_closure (nest, i);
      forced[i] |= closure;
      if (is_single (closure) || !has_joint_plan (nest, i, closure, forced))
        forced[i] = old;
    }
}

static void
plan_component (struct nest *nest, struct group *group)
{
  group->members = nest->members;
  if (nest_depth (nest, nest_hottest (nest)) == 0)
    return;
  group->plan = plan_requested_tiles (nest);
  for (int k = 0; !group->plan && !follows_request (nest)
                  && !(nest->tried & TRIED_COPIES) && k < LENGTH (strategies);
       k++)
    group->plan = strategies[k](nest);
  if (group->plan)
    return;
  group->choice = choose_loops (nest, NULL);
  group->has_loop = group->choice
                    && nest_loop (nest, group->choice->label[0], &group->loop);
  if (!group->has_loop)
    decline (nest->job, REASON_ILLEGAL_SCHEDULE, NO_ORIGIN);
}

/* Have each group start with the same loop as a hotter one to which it
   passes scalars, so that they can be fused and the scalars stay few.  */
static void
follow_hotter (const struct nest *nest, struct group *groups, int n)
{
  for (struct group *cold = groups; cold < groups + n; cold++)
    for (const struct group *hot = groups; hot < groups + n; hot++)
      {
        if (cold == hot || !cold->has_loop || !hot->has_loop
            || !(share_scalars (nest, cold->members) & hot->members))
          continue;
        int i
            = nest_hottest (nest_subset (nest, cold->members | hot->members));
        struct nest *follower = nest_subset (nest, cold->members);
        struct loop loop;
        if ((hot->members & BIT (i))
            && nest_loop (follower, hot->loop.of[i].label, &loop)
            && loop_is_legal (follower, &loop)
            && loop.of[first_of (cold->members)].label
                   != cold->loop.of[first_of (cold->members)].label)
          {
            cold->loop = loop;
            cold->choice = choose_loops (follower, &loop);
          }
      }
}

static const struct plan *
plan_group (const struct nest *nest, const struct group *group,
            bool for_threads)
{
  if (!group->has_loop)
    return plan_statements (nest);
  if (group->turns.n)
    return plan_strips (nest, group);
  const struct loop *loop = &group->loop;
  const struct choice *choice
      = group->is_fused ? choose_loops (nest, loop) : group->choice;
  const struct plan *plan = NULL;
  if (choice && choice->jam == 0 && choice->vector < 0)
    plan = plan_jam (nest, loop, choice->factor);
  else if (choice && choice->vector != 0 && choice->jam != 0
           && !follows_request (nest))
    plan = plan_split (nest, loop, for_threads);
  return plan ? plan : plan_loop (nest, loop, choice);
}

__isl_give isl_schedule_node *
schedule_nest (__isl_take isl_schedule_node *leaf, const struct nest *nest)
{
  struct job *job = nest->job;
  statement_set forced[MAX_STATEMENTS];
  keep_neighbours_together (nest, forced);
  keep_tiles_together (nest, forced);
  struct components components = find_components (nest, forced);

  struct group *groups = NEW_ARRAY (job->arena, struct group, components.n);
  for (int k = 0; k < components.n && job_ok (job); k++)
    plan_component (nest_subset (nest, components.members[k]), &groups[k]);
  if (!job_ok (job))
    return isl_schedule_node_free (leaf);
  follow_hotter (nest, groups, components.n);
  bool for_threads = may_use_threads (job, leaf);
  int n = fuse_groups (nest, groups, components.n, for_threads);

  plan_vec plans = { 0 };
  for (const struct group *group = groups; group < groups + n; group++)
    VEC_PUSH (job->arena, plans,
              group->plan ? group->plan
                          : plan_group (nest_subset (nest, group->members),
                                        group, for_threads));
  return apply_plans (leaf, &plans);
}

struct schedule *
schedule_scop (struct scop *scop)
{
  struct job *job = scop->job;
  struct schedule *schedule = NEW (job->arena, struct schedule);
  schedule->scop = scop;

  isl_union_set *domain = isl_union_set_empty_ctx (job->ctx);
  FOR_EACH (stmt, scop->statements)
    domain = isl_union_set_add_set (domain, isl_set_copy (stmt->domain));
  const struct nest *nest = nest_of_scop (schedule);
  schedule->hot = find_hot_statements (nest);
  isl_schedule_node *node
      = (job->target.device ? map_to_device : schedule_nest) (
          isl_schedule_node_child (isl_schedule_node_from_domain (domain), 0),
          nest);
  schedule->tree = own_schedule (job, isl_schedule_node_get_schedule (node));
  isl_schedule_node_free (node);
  if (!schedule->tree)
    decline (job, REASON_ISL_ERROR, NO_ORIGIN);
  if (job_ok (job))
    schedule->source_form = form_of_source (nest);
  if (!job->target.device && job_ok (job))
    {
      check_requested_threads (nest);
      schedule->form = form_of_schedule (nest, schedule->tree);
      note_loop_gains (schedule);
    }
  return job_ok (job) ? schedule : NULL;
}

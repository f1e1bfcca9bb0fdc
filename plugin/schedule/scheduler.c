/* The scheduler: one step of distribution, choice and fusion for each level
   of loops.  */

#include "schedule/device/launch.h"
#include "schedule/components.h"
#include "schedule/cost.h"
#include "schedule/fuse.h"
#include "schedule/requests.h"
#include "schedule/strategies.h"
#include "schedule/threads.h"

/* The ways to schedule a component as a whole, best first.  */
static const struct plan *(*const strategies[]) (const struct nest *)
    = { plan_scratch_tiles, plan_product, plan_blocks, plan_time_tiles };

/* Return the statements from which scalars flow to statement I or back.  */
static statement_set
scalar_closure (const struct nest *nest, int i)
{
  statement_set closure = BIT (i);
  while (share_scalars (nest, closure) & ~closure)
    closure |= share_scalars (nest, closure);
  return closure;
}

/* Glue each product to the statements with which it shares scalars, where
   plan_scratch_tiles can then deal with them.  */
static void
glue_products (const struct nest *nest, statement_set *glue)
{
  FOR_EACH_BIT (i, nest->members)
    {
      statement_set old = glue[i], closure = scalar_closure (nest, i);
      if (is_single (closure) || !find_product (nest, i))
        continue;
      glue[i] |= closure;
      struct components components = find_components (nest, glue);
      for (int k = 0; k < components.n; k++)
        if ((components.members[k] & BIT (i))
            && !plan_scratch_tiles (nest_subset (nest, components.members[k])))
          glue[i] = old;
    }
}

static void
plan_component (struct nest *nest, struct group *group)
{
  group->members = nest->members;
  if (nest_depth (nest, nest_hottest (nest)) == 0)
    return;
  group->plan = plan_requested_tiles (nest);
  for (int k = 0;
       !group->plan && !follows_request (nest) && k < LENGTH (strategies); k++)
    group->plan = strategies[k](nest);
  if (group->plan)
    return;
  group->has_row = choose_outer_row (nest, &group->row);
  if (!group->has_row)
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
        if (cold == hot || !cold->has_row || !hot->has_row
            || !(share_scalars (nest, cold->members) & hot->members))
          continue;
        int i
            = nest_hottest (nest_subset (nest, cold->members | hot->members));
        struct nest *follower = nest_subset (nest, cold->members);
        struct row row;
        if ((hot->members & BIT (i))
            && nest_row (follower, hot->row.of[i].label, &row)
            && row_is_legal (follower, &row))
          cold->row = row;
      }
}

static const struct plan *
plan_group (const struct nest *nest, const struct group *group,
            bool for_threads)
{
  if (!group->has_row)
    return plan_statements (nest);
  if (follows_request (nest))
    return plan_loop (nest, &group->row);
  const struct plan *plan = plan_jam (nest, &group->row);
  plan = plan ? plan : plan_split (nest, &group->row, for_threads);
  return plan ? plan : plan_loop (nest, &group->row);
}

__isl_give isl_schedule_node *
schedule_nest (__isl_take isl_schedule_node *leaf, const struct nest *nest)
{
  struct job *job = nest->job;
  statement_set glue[MAX_STATEMENTS];
  glue_neighbours (nest, glue);
  glue_products (nest, glue);
  struct components components = find_components (nest, glue);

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
  isl_schedule_node *node
      = (job->target.device ? map_to_device : schedule_nest) (
          isl_schedule_node_child (isl_schedule_node_from_domain (domain), 0),
          nest_of_scop (schedule));
  schedule->tree = own_schedule (job, isl_schedule_node_get_schedule (node));
  isl_schedule_node_free (node);
  if (!job->target.device && job_ok (job))
    check_requested_threads (nest_of_scop (schedule));
  if (!schedule->tree)
    decline (job, REASON_ISL_ERROR, NO_ORIGIN);
  return job_ok (job) ? schedule : NULL;
}

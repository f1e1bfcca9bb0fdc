/* The part of the final check that is about launches on a device.  */

#include "model/access.h"
#include "schedule/checker.h"
#include "schedule/device/launch.h"

/* Return those of PAIRS that have the same place along AXIS.  */
static isl_union_map *
same_place (struct checker *c, isl_union_map *pairs,
            const struct grid_axis *axis)
{
  return own_union_map (c->job,
                        isl_union_map_eq_at_multi_union_pw_aff (
                            isl_union_map_copy (pairs),
                            isl_multi_union_pw_aff_from_union_pw_aff (
                                isl_union_pw_aff_copy (axis->position))));
}

/* Return the pairs of instances in which A and B touch the SAME element, or
   else different ones.  */
static isl_union_map *
touching (struct checker *c, const struct access *a, const struct access *b,
          bool same)
{
  isl_map *from = isl_map_intersect_domain (isl_map_copy (a->relation),
                                            isl_set_copy (a->stmt->domain));
  isl_map *to = isl_map_intersect_domain (isl_map_copy (b->relation),
                                          isl_set_copy (b->stmt->domain));
  isl_map *pairs
      = same ? same_value (from, to) : isl_map_lex_lt_map (from, to);
  return own_union_map (c->job, isl_union_map_from_map (pairs));
}

/* Return the dependences of FLOW, which reaches a launch, but for those among
   the updates of REDUCTION.  Each run of the launch must update one element,
   and do nothing else with its array.  */
static isl_union_map *
without_updates (struct checker *c, const struct reduction *reduction,
                 struct flow flow)
{
  const struct access *write = reduction->write;
  isl_union_set *updates = isl_union_set_empty_ctx (c->job->ctx);
  FOR_EACH_BIT (i, reduction->updates)
    updates = isl_union_set_add_set (
        updates, isl_set_copy (c->scop->statements.at[i]->domain));
  own_union_set (c->job, updates);
  FOR_EACH (a, write->array->accesses)
    if (reduction->updates & BIT (a->stmt->id))
      {
        require (c,
                 isl_bool_ok (!a->is_opaque
                              && update_alike (c->job, a->stmt, write->stmt)));
        FOR_EACH (b, write->array->accesses)
          if (a->is_write && b->is_write)
            require (c, isl_union_map_is_empty (
                            compared (c,
                                      between (c, touching (c, a, b, false),
                                               flow.instances, flow.instances),
                                      isl_union_map_eq_at_multi_union_pw_aff,
                                      flow.on_host)));
      }
    else
      require (c, isl_bool_ok (take_set_is_empty (isl_union_set_extract_set (
                      flow.instances, isl_set_get_space (a->stmt->domain)))));
  c->schedule->reordered |= reduction->updates;
  return own_union_map (
      c->job,
      isl_union_map_subtract (isl_union_map_copy (flow.dependences),
                              isl_union_map_copy (between (
                                  c, flow.dependences, updates, updates))));
}

/* Work-items run at once, so nothing may depend on another, except by a
   reduction.  */
void
check_launch (struct checker *c, __isl_keep isl_schedule_node *node,
              const struct launch *launch, struct flow flow)
{
  require (c, isl_bool_ok (!flow.launch));
  flow.launch = launch;
  flow.on_host
      = isl_schedule_node_get_prefix_schedule_multi_union_pw_aff (node);
  FOR_EACH (reduction, launch->reductions)
    flow.dependences = without_updates (c, reduction, flow);
  for (const struct grid_axis *axis = launch->axis;
       axis < launch->axis + launch->n_axes; axis++)
    {
      require (c, isl_union_set_is_subset (
                      flow.instances,
                      own_union_set (c->job, isl_union_pw_aff_domain (
                                                 isl_union_pw_aff_copy (
                                                     axis->position)))));
      require (
          c, isl_union_map_is_subset (flow.dependences,
                                      same_place (c, flow.dependences, axis)));
    }
  check_child (c, node, 0, flow);
  isl_multi_union_pw_aff_free (flow.on_host);
}

/* Return those of PAIRS that are in one run of NODE, and have the same place
   along the axes of FLOW's launch from FIRST on.  */
static isl_union_map *
in_one_run (struct checker *c, __isl_keep isl_schedule_node *node,
            struct flow flow, int first, isl_union_map *pairs)
{
  isl_multi_union_pw_aff *prefix
      = isl_schedule_node_get_prefix_schedule_multi_union_pw_aff (node);
  pairs = compared (c, between (c, pairs, flow.instances, flow.instances),
                    isl_union_map_eq_at_multi_union_pw_aff, prefix);
  isl_multi_union_pw_aff_free (prefix);
  for (int k = first; k < flow.launch->n_axes; k++)
    pairs = same_place (c, pairs, &flow.launch->axis[k]);
  return pairs;
}

/* A variable stands for the element of WRITE throughout NODE, wherever that is
   spelt alike.  So those must be one element, which nothing else touches.  */
static void
check_held (struct checker *c, __isl_keep isl_schedule_node *node,
            const struct access *write, struct flow flow)
{
  FOR_EACH (a, write->array->accesses)
    FOR_EACH (b, write->array->accesses)
      if (a->ref == write->ref
          && (b->ref == a->ref || a->is_write || b->is_write))
        require (c,
                 isl_union_map_is_empty (in_one_run (
                     c, node, flow, 0, touching (c, a, b, a->ref != b->ref))));
}

/* The counters of TILE must decide which element a group reads, and nothing in
   the launch may write that.  */
static void
check_local_tile (struct checker *c, __isl_keep isl_schedule_node *node,
                  const struct local_tile *tile, struct flow flow)
{
  const struct access *read = tile->access;
  isl_map *alike = isl_map_universe (
      isl_space_map_from_set (isl_set_get_space (read->stmt->domain)));
  for (const struct tile_dim *d = tile->dim; d < tile->dim + tile->n_dims; d++)
    alike = isl_map_equate (alike, isl_dim_in, d->counter, isl_dim_out,
                            d->counter);
  require (c, isl_union_map_is_disjoint (
                  in_one_run (c, node, flow, GROUP_AXES,
                              touching (c, read, read, false)),
                  own_union_map (c->job, isl_union_map_from_map (alike))));
  FOR_EACH (write, read->array->accesses)
    if (write->is_write && (flow.launch->members & BIT (write->stmt->id)))
      require (c, isl_union_map_is_empty (compared (
                      c, touching (c, write, read, true),
                      isl_union_map_eq_at_multi_union_pw_aff, flow.on_host)));
}

/* A loop that FLOW reaches may end once FLAG is false, if there is only one
   such flag, and no instance does anything without it.  */
static void
check_stop (struct checker *c, struct expr *flag, struct flow flow)
{
  require (c, isl_bool_ok (!flow.launch));
  FOR_EACH (array, c->scop->arrays)
    if (array->base == flag)
      require (c, isl_bool_ok (array->rank == 0));
  FOR_EACH (stmt, c->scop->statements)
    require (c, isl_bool_ok (
                    expr_implies (sole_assignment (stmt)->condition, flag)
                    || take_set_is_empty (isl_union_set_extract_set (
                        flow.instances, isl_set_get_space (stmt->domain)))));
}

void
check_device_loop (struct checker *c, __isl_keep isl_schedule_node *node,
                   const struct mark *mark, struct flow flow)
{
  if (mark->goes_on)
    check_stop (c, mark->goes_on, flow);
  if (!flow.launch)
    return;
  FOR_EACH (write, mark->held)
    check_held (c, node, write, flow);
  FOR_EACH (tile, mark->local_tiles)
    check_local_tile (c, node, tile, flow);
}

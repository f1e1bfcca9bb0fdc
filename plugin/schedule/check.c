/* The final check of a schedule, and the detection of parallelism.

   This takes nothing from the transformations on trust.  It walks the finished
   tree with the model's own domains and dependences, and drops each dependence
   only where the tree is seen to order it.  */

#include "model/access.h"
#include "schedule/checker.h"
#include "schedule/threads.h"

#include <isl/ilp.h>

static bool check_node (struct checker *c, __isl_keep isl_schedule_node *node,
                        struct flow flow);

bool
check_child (struct checker *c, __isl_keep isl_schedule_node *node, int i,
             struct flow flow)
{
  isl_schedule_node *child = isl_schedule_node_get_child (node, i);
  bool has_loop = check_node (c, child, flow);
  isl_schedule_node_free (child);
  return has_loop;
}

/* Each instance must be in one child, and depend on none in a later one.  */
static bool
check_sequence (struct checker *c, __isl_keep isl_schedule_node *node,
                struct flow flow)
{
  struct job *job = c->job;
  isl_union_set *earlier
      = own_union_set (job, isl_union_set_empty_ctx (job->ctx));
  bool has_loop = false;
  for (int i = 0; i < isl_schedule_node_n_children (node); i++)
    {
      isl_schedule_node *child = isl_schedule_node_get_child (node, i);
      isl_union_set *filter
          = own_union_set (job, isl_schedule_node_filter_get_filter (child));
      struct flow inner = flow;
      inner.instances = own_union_set (
          job, isl_union_set_intersect (isl_union_set_copy (flow.instances),
                                        isl_union_set_copy (filter)));
      inner.dependences = between (c, flow.dependences, filter, filter);
      require (c, isl_union_set_is_disjoint (inner.instances, earlier));
      require (c, isl_union_map_is_empty (
                      between (c, flow.dependences, filter, earlier)));
      has_loop |= check_child (c, child, 0, inner);
      isl_schedule_node_free (child);
      earlier = own_union_set (
          job, isl_union_set_union (isl_union_set_copy (earlier),
                                    isl_union_set_copy (filter)));
    }
  require (c, isl_union_set_is_subset (flow.instances, earlier));
  return has_loop;
}

/* Return the reduction whose updates PAIRS are, or null.  */
static struct statement *
reduction_of (struct checker *c, __isl_keep isl_map *pairs)
{
  struct statement *source
      = statement_of_space (isl_space_domain (isl_map_get_space (pairs))),
      *sink = statement_of_space (isl_space_range (isl_map_get_space (pairs)));
  return source && source == sink
                 && reduction_op (c->job, source) != REDUCTION_NONE
             ? source
             : NULL;
}

/* Note in MARK the least distance of CARRIED, the dependences that BAND
   carries, and whether they all belong to reductions.  */
static void
describe_carried (struct checker *c, struct mark *mark,
                  __isl_keep isl_union_map *carried,
                  __isl_keep isl_multi_union_pw_aff *band)
{
  isl_map_list *list = isl_union_map_get_map_list (carried);
  bool only_reductions = true;
  for (int k = 0; k < isl_map_list_size (list); k++)
    {
      isl_map *pairs = own_map (c->job, isl_map_list_get_at (list, k));
      if (isl_map_is_empty (pairs) != isl_bool_false)
        continue;
      struct statement *source = reduction_of (c, pairs);
      only_reductions &= source != NULL;
      VEC_PUSH (c->job->arena, mark->reductions, source);
    }
  isl_map_list_free (list);
  if (!only_reductions)
    mark->reductions.n = 0;
  if (only_reductions || mark->kind == MARK_TILES)
    {
      mark->min_distance = 1;
      return;
    }

  isl_union_map *time = isl_union_map_from_multi_union_pw_aff (
      isl_multi_union_pw_aff_copy (band));
  isl_union_map *pairs = isl_union_map_apply_domain (
      isl_union_map_copy (carried), isl_union_map_copy (time));
  isl_union_set *distances
      = isl_union_map_deltas (isl_union_map_apply_range (pairs, time));
  if (!take_integer (
          isl_set_dim_min_val (isl_set_from_union_set (distances), 0),
          &mark->min_distance))
    mark->min_distance = 1;
}

/* BACKWARD may hold only updates of one reduction.  Note those that it has. */
static void
check_reordering (struct checker *c, __isl_keep isl_union_map *backward)
{
  isl_map_list *list = isl_union_map_get_map_list (backward);
  require (c, isl_bool_ok (list != NULL));
  for (int k = 0; k < isl_map_list_size (list); k++)
    {
      isl_map *pairs = own_map (c->job, isl_map_list_get_at (list, k));
      if (isl_map_is_empty (pairs) == isl_bool_true)
        continue;
      const struct statement *stmt = reduction_of (c, pairs);
      require (c, isl_bool_ok (stmt != NULL));
      c->schedule->reordered |= stmt ? BIT (stmt->id) : 0;
    }
  isl_map_list_free (list);
}

/* Whether the body of BAND, an innermost loop, performs access X before it
   stores by access Y.  */
static bool
comes_first (__isl_keep isl_schedule_node *band, const struct access *x,
             const struct access *y)
{
  if (x->stmt == y->stmt)
    return x->last_order <= y->order;
  isl_schedule_node *body = isl_schedule_node_get_child (band, 0);
  isl_union_map *order
      = isl_schedule_node_get_subtree_schedule_union_map (body);
  isl_union_map *pairs
      = isl_union_map_from_map (isl_map_from_domain_and_range (
          isl_set_copy (x->stmt->domain), isl_set_copy (y->stmt->domain)));
  pairs = isl_union_map_intersect (
      pairs,
      isl_union_map_lex_ge_union_map (isl_union_map_copy (order), order));
  bool is_first = isl_union_map_is_empty (pairs) == isl_bool_true;
  isl_union_map_free (pairs);
  isl_schedule_node_free (body);
  return is_first;
}

/* Whether lanes keep the order of access X and access Y in PAIRS, which BAND
   carries.  Each statement runs for all the lanes before the next, and loads
   before it stores.  So a later lane may overwrite what an earlier one reads
   further up.  */
static bool
lanes_keep_order (__isl_keep isl_schedule_node *band, const struct access *x,
                  const struct access *y, __isl_keep isl_map *pairs)
{
  return (!x->is_write && array_is_in_memory (x->array)
          && comes_first (band, x, y))
         || take_map_is_empty (
             isl_map_intersect (same_value (isl_map_copy (x->relation),
                                            isl_map_copy (y->relation)),
                                isl_map_copy (pairs)));
}

/* Whether SINK may depend on SOURCE through ARRAY in some of PAIRS.  */
static bool
depends_through (struct checker *c, const struct statement *source,
                 const struct statement *sink, const struct array *array,
                 __isl_keep isl_map *pairs)
{
  isl_map *all = conflicts (c->job, source, sink, array);
  return all
         && !take_map_is_empty (isl_map_intersect (all, isl_map_copy (pairs)));
}

/* Note in MARK, that of BAND, the arrays by which SINK may depend on SOURCE in
   PAIRS.  Only along a diagonal is it worth asking by which accesses.  */
static void
note_carried (struct checker *c, __isl_keep isl_schedule_node *band,
              struct mark *mark, const struct statement *source,
              const struct statement *sink, __isl_keep isl_map *pairs)
{
  FOR_EACH (x, source->accesses)
    FOR_EACH (y, x->array->accesses)
      if (y->stmt == sink && (x->is_write || y->is_write))
        {
          require (c, isl_bool_ok (x->ref && y->ref));
          if (mark->is_diagonal && !lanes_keep_order (band, x, y, pairs))
            VEC_PUSH (c->job->arena, mark->carried, x->array);
        }
  FOR_EACH (array, c->scop->arrays)
    if (!mark->is_diagonal && depends_through (c, source, sink, array, pairs))
      VEC_PUSH (c->job->arena, mark->carried, array);
}

/* Iterations that run at once must be independent, except in an innermost loop
   with lanes.  The vectoriser is told the arrays of the dependences CARRIED,
   and has the lanes take turns at any to which it still stores.  */
static void
check_lanes (struct checker *c, __isl_keep isl_schedule_node *band,
             struct mark *mark, __isl_keep isl_union_map *carried)
{
  isl_map_list *list = isl_union_map_get_map_list (carried);
  require (c, isl_bool_ok (list && mark->lanes && mark->is_innermost));
  for (int k = 0; k < isl_map_list_size (list); k++)
    {
      isl_map *pairs = own_map (c->job, isl_map_list_get_at (list, k));
      const struct statement *source
          = statement_of_space (isl_space_domain (isl_map_get_space (pairs))),
          *sink
          = statement_of_space (isl_space_range (isl_map_get_space (pairs)));
      require (c, isl_bool_ok (source && sink));
      if (source && sink && isl_map_is_empty (pairs) != isl_bool_true)
        note_carried (c, band, mark, source, sink, pairs);
    }
  isl_map_list_free (list);
}

/* No other dependence may run backward in the loop of NODE, which MARK
   describes. Those that stay within an iteration are left to the nodes
   inside.  */
static void
check_band (struct checker *c, __isl_keep isl_schedule_node *node,
            struct mark *mark, struct flow flow)
{
  struct job *job = c->job;
  isl_multi_union_pw_aff *band
      = isl_schedule_node_band_get_partial_schedule (node);
  isl_union_set *covered = own_union_set (
      job, isl_multi_union_pw_aff_domain (isl_multi_union_pw_aff_copy (band)));
  require (c, isl_bool_ok (isl_multi_union_pw_aff_size (band) == 1));
  require (c, isl_union_set_is_subset (flow.instances, covered));

  isl_union_map *backward = compared (
      c, flow.dependences, isl_union_map_lex_gt_at_multi_union_pw_aff, band);
  check_reordering (c, backward);
  isl_union_map *carried = compared (
      c, flow.dependences, isl_union_map_lex_lt_at_multi_union_pw_aff, band);
  carried = own_union_map (
      job, isl_union_map_union (
               isl_union_map_copy (carried),
               isl_union_map_reverse (isl_union_map_copy (backward))));
  mark->is_parallel = isl_union_map_is_empty (carried) == isl_bool_true;
  mark->is_outermost_parallel = mark->is_parallel && !flow.in_parallel;
  flow.in_parallel |= mark->is_parallel;
  flow.is_widened |= mark->lanes || mark->copies;
  if (!mark->is_parallel)
    {
      describe_carried (c, mark, carried, band);
      flow.dependences = compared (
          c, flow.dependences, isl_union_map_eq_at_multi_union_pw_aff, band);
    }
  isl_multi_union_pw_aff_free (band);
  mark->is_innermost = !check_child (c, node, 0, flow);
  if ((mark->lanes || mark->copies) && !mark->is_parallel)
    check_lanes (c, node, mark, carried);
}

/* A register tile holds its results in registers while it updates them in
   any order, so nothing in it may depend on another result.  */
static void
check_register_tile (struct checker *c, const struct product *p,
                     struct flow flow)
{
  isl_map *same = isl_map_universe (
      isl_space_map_from_set (isl_set_get_space (p->stmt->domain)));
  for (int d = 0; d < p->stmt->depth; d++)
    if (!(p->reduced >> d & 1))
      same = isl_map_equate (same, isl_dim_in, d, isl_dim_out, d);
  require (c, isl_union_map_is_subset (
                  flow.dependences,
                  own_union_map (c->job, isl_union_map_from_map (same))));
}

/* A copy statement reads ahead, so what follows it under NODE must not write
   what it has read.  */
static void
check_copy (struct checker *c, __isl_keep isl_schedule_node *node,
            struct flow flow)
{
  struct job *job = c->job;
  isl_union_set *copies
      = isl_union_map_range (isl_schedule_node_extension_get_extension (node));
  isl_set *copy = own_set (job, isl_set_from_union_set (copies));
  const struct side *side = side_of_copy (isl_set_get_space (copy));
  if (!side)
    return;

  const struct statement *stmt = side->product->stmt;
  const struct access *write = side->product->assignment->write;
  require (c, isl_union_set_is_subset (
                  flow.instances,
                  own_union_set (job, isl_union_set_from_set (
                                          isl_set_copy (stmt->domain)))));
  FOR_EACH (read, stmt->accesses)
    FOR_EACH (operand, side->operands)
      if (read->array == write->array && expr_contains (operand, read->ref))
        {
          isl_union_map *pairs = isl_union_map_from_map (same_value (
              isl_map_copy (write->relation), isl_map_copy (read->relation)));
          pairs = isl_union_map_eq_at_multi_union_pw_aff (
              pairs,
              isl_schedule_node_get_prefix_schedule_multi_union_pw_aff (node));
          require (c, isl_union_map_is_empty (
                          between (c, own_union_map (job, pairs),
                                   flow.instances, flow.instances)));
        }
}

/* Return the dependences of FLOW but for those among the updates that T makes
   to partial results.  */
static isl_union_map *
without_reductions (struct checker *c, const struct threading *t,
                    struct flow flow)
{
  isl_union_map *rest = flow.dependences;
  FOR_EACH (reduction, t->reductions)
    {
      const struct array *array = sole_assignment (reduction)->write->array;
      require (c, isl_bool_ok (shared_reduction (c->job, array, t->members)
                               != REDUCTION_NONE));
      isl_union_set *updates = isl_union_set_empty_ctx (c->job->ctx);
      FOR_EACH (stmt, c->scop->statements)
        if (reduction_op (c->job, stmt) != REDUCTION_NONE
            && sole_assignment (stmt)->write->array == array)
          updates
              = isl_union_set_add_set (updates, isl_set_copy (stmt->domain));
      own_union_set (c->job, updates);
      rest = own_union_map (
          c->job, isl_union_map_subtract (isl_union_map_copy (rest),
                                          isl_union_map_copy (between (
                                              c, rest, updates, updates))));
    }
  return rest;
}

/* A task waits only for the stages of earlier tasks up to its own.  So PAIRS,
   which go from one task to a later one, must not run backward in the N loops
   that follow NODE.  */
static void
check_stages (struct checker *c, __isl_keep isl_schedule_node *node, int n,
              isl_union_map *pairs)
{
  isl_schedule_node *band = isl_schedule_node_copy (node);
  for (; n > 0 && c->is_legal; n--)
    {
      band = isl_schedule_node_child (band, 0);
      require (c, isl_bool_ok (isl_schedule_node_get_type (band)
                               == isl_schedule_node_mark));
      const struct mark *mark = c->is_legal ? mark_of_node (band) : NULL;
      require (c, isl_bool_ok (mark && mark->kind <= MARK_TILES
                               && !mark->is_innermost));
      if (!c->is_legal)
        break;
      band = isl_schedule_node_child (band, 0);
      isl_multi_union_pw_aff *stage
          = isl_schedule_node_band_get_partial_schedule (band);
      require (c, isl_union_map_is_empty (compared (
                      c, pairs, isl_union_map_lex_gt_at_multi_union_pw_aff,
                      stage)));
      pairs
          = compared (c, pairs, isl_union_map_eq_at_multi_union_pw_aff, stage);
      isl_multi_union_pw_aff_free (stage);
    }
  isl_schedule_node_free (band);
}

/* Tasks run at once, so nothing may depend on another slice, except in a
   pipeline and on an earlier one.  Return whether there is a loop below.  */
static bool
check_threads (struct checker *c, __isl_keep isl_schedule_node *node,
               const struct threading *t, struct flow flow)
{
  isl_union_set *members = isl_union_set_empty_ctx (c->job->ctx);
  FOR_EACH_BIT (i, t->members)
    members = isl_union_set_add_set (
        members, isl_set_copy (c->scop->statements.at[i]->domain));
  require (c, isl_union_set_is_subset (flow.instances,
                                       own_union_set (c->job, members)));

  isl_union_map *binding = without_reductions (c, t, flow), *forward = NULL;
  for (const struct cut *cut = t->cut; cut < t->cut + t->n_cuts; cut++)
    {
      isl_multi_union_pw_aff *slice
          = isl_multi_union_pw_aff_from_union_pw_aff (cut_slices (cut));
      require (c, isl_union_map_is_empty (compared (
                      c, binding, isl_union_map_lex_gt_at_multi_union_pw_aff,
                      slice)));
      forward = compared (c, binding,
                          isl_union_map_lex_lt_at_multi_union_pw_aff, slice);
      if (t->sharing != POLYOPT_PIPELINE)
        require (c, isl_union_map_is_empty (forward));
      else if (!t->longest_run) /* Otherwise any two may share a task.  */
        flow.dependences = compared (
            c, binding, isl_union_map_eq_at_multi_union_pw_aff, slice);
      isl_multi_union_pw_aff_free (slice);
    }
  bool has_loop = check_child (c, node, 0, flow);
  if (t->sharing == POLYOPT_PIPELINE)
    {
      require (c, isl_bool_ok (t->n_cuts == 1 && t->n_stages > 0));
      check_stages (c, node, t->n_stages, forward);
    }
  return has_loop;
}

static bool
check_mark (struct checker *c, __isl_keep isl_schedule_node *node,
            struct flow flow)
{
  struct mark *mark = mark_of_node (node);

  /* Iterations that run at once would share their packed operands or their
     team.  */
  if (mark && flow.is_widened)
    require (c, isl_bool_ok (mark->kind <= MARK_JAM));
  if (mark && mark->kind == MARK_THREADS)
    return check_threads (c, node, mark->threading, flow);
  if (mark && mark->kind == MARK_LAUNCH)
    {
      check_launch (c, node, mark->launch, flow);
      return true;
    }
  if (mark)
    check_device_loop (c, node, mark, flow);
  if (mark && mark->kind == MARK_REGISTER_TILE)
    {
      check_register_tile (c, mark->product, flow);
      return check_child (c, node, 0, flow);
    }
  isl_schedule_node *band = isl_schedule_node_get_child (node, 0);
  if (mark && isl_schedule_node_get_type (band) == isl_schedule_node_band)
    check_band (c, band, mark, flow);
  else
    c->is_legal = false;
  isl_schedule_node_free (band);
  return true;
}

/* Check the subtree of NODE.  Return whether it has a loop.  */
static bool
check_node (struct checker *c, __isl_keep isl_schedule_node *node,
            struct flow flow)
{
  switch (c->is_legal ? isl_schedule_node_get_type (node)
                      : isl_schedule_node_error)
    {
    case isl_schedule_node_domain:
      require (
          c, isl_union_set_is_equal (
                 flow.instances,
                 own_union_set (c->job,
                                isl_schedule_node_domain_get_domain (node))));
      return check_child (c, node, 0, flow);
    case isl_schedule_node_extension:
      check_copy (c, node, flow);
      return check_child (c, node, 0, flow);
    case isl_schedule_node_mark:
      return check_mark (c, node, flow);
    case isl_schedule_node_sequence:
      return check_sequence (c, node, flow);
    case isl_schedule_node_leaf:
      require (c, isl_union_map_is_empty (flow.dependences));
      require (c, isl_bool_ok (!flow.launch == !c->job->target.device));
      return false;
    default:
      return c->is_legal = false;
    }
}

bool
check_schedule (struct schedule *schedule)
{
  struct scop *scop = schedule->scop;
  struct job *job = scop->job;
  isl_union_set *instances = isl_union_set_empty_ctx (job->ctx);
  isl_union_map *dependences = isl_union_map_empty_ctx (job->ctx);
  FOR_EACH (source, scop->statements)
    {
      instances
          = isl_union_set_add_set (instances, isl_set_copy (source->domain));
      FOR_EACH (sink, scop->statements)
        if (scop_dependence (scop, source, sink))
          dependences = isl_union_map_add_map (
              dependences,
              isl_map_copy (scop_dependence (scop, source, sink)));
    }

  struct checker c = { schedule, scop, job, true };
  isl_schedule_node *root = isl_schedule_get_root (schedule->tree);
  check_node (
      &c, root,
      (struct flow){ .instances = own_union_set (job, instances),
                     .dependences = own_union_map (job, dependences) });
  isl_schedule_node_free (root);
  return c.is_legal ? job_ok (job)
                    : decline (job, REASON_ILLEGAL_SCHEDULE, NO_ORIGIN);
}

/* Which elements of an array a schedule has live at once.

   This follows the tree from its root for as long as one branch has all the
   accesses, and each element stays within one iteration of each loop.  */

#include "storage/liveness.h"

#include "schedule/device/launch.h"
#include "schedule/estimate/form.h"
#include "schedule/threads.h"

#include <isl/ilp.h>

__isl_give isl_union_map *
elements_used (struct job *job, const struct array *array)
{
  isl_union_map *used = isl_union_map_empty_ctx (job->ctx);
  FOR_EACH (access, array->accesses)
    {
      used = isl_union_map_add_map (used, isl_map_copy (access->relation));
      if (!sole_assignment (access->stmt))
        used = isl_union_map_coalesce (used);
    }
  return used;
}

/* Return the only child of NODE, a sequence, that USED has instances in.
   Return null if there are several.  */
static __isl_give isl_schedule_node *
sole_child (__isl_take isl_schedule_node *node, __isl_keep isl_union_map *used)
{
  isl_union_set *users = isl_union_map_domain (isl_union_map_copy (used));
  isl_schedule_node *found = NULL;
  for (int i = 0; !found && i < isl_schedule_node_n_children (node); i++)
    {
      isl_schedule_node *child = isl_schedule_node_get_child (node, i);
      isl_union_set *filter = isl_schedule_node_filter_get_filter (child);
      if (isl_union_set_is_subset (users, filter) == isl_bool_true)
        found = child;
      else
        isl_schedule_node_free (child);
      isl_union_set_free (filter);
    }
  isl_union_set_free (users);
  isl_schedule_node_free (node);
  return found;
}

/* Return the values that POSITION has where each element is USED.  */
static isl_map *
positions_of_elements (struct job *job, __isl_take isl_union_pw_aff *position,
                       __isl_keep isl_union_map *used)
{
  return own_map (
      job,
      isl_map_coalesce (isl_map_from_union_map (isl_union_map_apply_range (
          isl_union_map_reverse (isl_union_map_copy (used)),
          isl_union_map_from_union_pw_aff (position)))));
}

/* Narrow LIVE by a loop over POSITION, if each of the elements USED lives
   within one of its iterations.  Return whether they do.  */
static bool
is_private_to (struct job *job, __isl_take isl_union_pw_aff *position,
               __isl_keep isl_union_map *used, struct liveness *live)
{
  isl_map *when = positions_of_elements (job, position, used);
  if (isl_map_is_single_valued (when) != isl_bool_true)
    return false;
  live->together
      = own_map (job, isl_map_intersect (isl_map_copy (live->together),
                                         same_value (isl_map_copy (when),
                                                     isl_map_copy (when))));
  return true;
}

/* Whether each of the elements USED lives within one of the tasks of MARK. If
   a task is one slice, that narrows LIVE.  */
static bool
is_private_to_tasks (struct job *job, const struct mark *mark,
                     __isl_keep isl_union_map *used, struct liveness *live)
{
  const struct threading *t = mark->threading;
  if (t->sharing != POLYOPT_PIPELINE || t->longest_run)
    {
      for (int k = 0; k < t->n_cuts; k++)
        if (isl_map_is_single_valued (
                positions_of_elements (job, cut_slices (&t->cut[k]), used))
            != isl_bool_true)
          return false;
      return true;
    }
  if (!is_private_to (job, cut_slices (&t->cut[0]), used, live))
    return false;
  live->in_owner = live->together;
  live->owner = mark;
  live->is_private = true;
  return true;
}

/* Likewise for the work-items of LAUNCH, which always narrows LIVE.  */
static bool
is_private_to_items (struct job *job, const struct launch *launch,
                     __isl_keep isl_union_map *used, struct liveness *live)
{
  live->in_launch = live->together;
  for (int k = 0; k < launch->n_axes; k++)
    if (!is_private_to (job, isl_union_pw_aff_copy (launch->axis[k].position),
                        used, live))
      return false;
  return live->is_private = true;
}

/* Narrow LIVE by the loop BAND, in several iterations of which an element may
   be USED.  Two are live together only if neither's uses all come first.  */
static void
narrow_to_window (struct job *job, __isl_keep isl_schedule_node *band,
                  __isl_keep isl_union_map *used, struct liveness *live)
{
  isl_map *when = positions_of_elements (job, band_position (band), used);
  isl_map *no_later
      = isl_map_lex_le_map (isl_map_copy (when), isl_map_copy (when));
  isl_map *no_earlier = isl_map_reverse (isl_map_copy (no_later));
  live->together = own_map (
      job, isl_map_intersect (isl_map_intersect (no_later, no_earlier),
                              isl_map_copy (live->together)));
}

static int64_t
span_of_access (const struct access *access, __isl_keep isl_map *pairs,
                int dim)
{
  isl_set *elements = isl_map_range (isl_map_copy (access->relation));
  pairs = isl_map_intersect_domain (isl_map_copy (pairs),
                                    isl_set_copy (elements));
  pairs = isl_map_intersect_range (pairs, elements);
  int64_t span = subscript_span (pairs, dim);
  isl_map_free (pairs);
  return span;
}

/* Whether ARRAY needs a subscript that moves with the innermost loop, which
   has the elements WITHIN live in one iteration and AROUND in all.  Iterations
   that shared memory would then depend on each other, unknown to GCC.  */
static bool
moves_in_memory (const struct array *array, __isl_keep isl_map *within,
                 __isl_keep isl_map *around)
{
  for (int d = 0; d < array->rank; d++)
    if (subscript_span (within, d) > 1)
      FOR_EACH (access, array->accesses)
        if (span_of_access (access, around, d)
            > span_of_access (access, within, d))
          return true;
  return false;
}

/* Return the elements of ARRAY that are USED.  A scalar may be mentioned only
   in arms that are never chosen, and still needs one.  */
static __isl_give isl_set *
elements_to_store (const struct array *array, __isl_keep isl_union_map *used)
{
  if (isl_union_map_is_empty (used) == isl_bool_true && array->accesses.n > 0)
    return isl_set_from_multi_aff (isl_multi_aff_zero (isl_space_range (
        isl_map_get_space (array->accesses.at[0]->relation))));
  return isl_set_coalesce (isl_set_from_union_set (
      isl_union_map_range (isl_union_map_copy (used))));
}

static struct liveness
follow_tree (const struct schedule *schedule, const struct array *array)
{
  struct job *job = schedule->scop->job;
  isl_union_map *used = own_union_map (job, elements_used (job, array));
  struct liveness live = { 0 };
  live.elements = own_set (job, elements_to_store (array, used));
  live.together = live.in_owner = own_map (
      job, isl_map_from_domain_and_range (isl_set_copy (live.elements),
                                          isl_set_copy (live.elements)));

  if (isl_union_map_is_empty (used) != isl_bool_false)
    return live;

  const struct mark *mark = NULL;
  isl_map *around = NULL; /* What is live together in the innermost loop.  */
  bool is_outer = true, in_task = false;
  isl_schedule_node *node = isl_schedule_get_root (schedule->tree);
  while (node && array->rank > 0 && job_ok (job))
    {
      enum isl_schedule_node_type type = isl_schedule_node_get_type (node);
      if (type == isl_schedule_node_mark)
        mark = mark_of_node (node);
      if (type == isl_schedule_node_leaf
          || (mark && mark->kind == MARK_REGISTER_TILE))
        break;
      if (type == isl_schedule_node_mark && mark && mark->kind == MARK_THREADS)
        {
          if (!is_private_to_tasks (job, mark, used, &live))
            break;
          in_task = true;
        }
      if (type == isl_schedule_node_mark && mark && mark->kind == MARK_LAUNCH)
        {
          if (!is_private_to_items (job, mark->launch, used, &live))
            break;
          in_task = true;
        }
      if (type == isl_schedule_node_band && mark)
        {
          if (mark->is_innermost && !around && !job->target.device
              && !mark->lanes)
            around = live.together;
          is_outer &= !mark->is_innermost && mark->kind != MARK_JAM;
          if (!is_private_to (job, band_position (node), used, &live))
            {
              if (array->is_temporary && is_outer && mark->kind == MARK_LOOP)
                {
                  narrow_to_window (job, node, used, &live);
                  live.is_private = in_task;
                }
              break;
            }
          live.is_private = in_task;
          if (mark->lanes || mark->copies)
            VEC_PUSH (job->arena, live.widened, mark);
          if (is_outer)
            live.in_owner = live.together, live.owner = mark;
        }
      node = type == isl_schedule_node_sequence
                 ? sole_child (node, used)
                 : isl_schedule_node_child (node, 0);
    }
  isl_schedule_node_free (node);
  if (around && around != live.together
      && moves_in_memory (array, live.together, around))
    live.together = around;
  return live;
}

/* Blocks hand many scalars to one another, which all live alike.  */
struct liveness
find_liveness (const struct schedule *schedule, const struct array *array)
{
  struct job *job = schedule->scop->job;
  bool is_plain = array->kind == ARRAY_SCALAR && !array->is_work_array;
  void **known = ANSWER (job, "liveness", schedule, is_plain ? NULL : array,
                         expr_index (job->ir, array->rank));
  FOR_EACH (access, array->accesses)
    known = ANSWER (job, "used by", known, access->stmt, access->domain);
  if (!*known)
    {
      struct liveness live = follow_tree (schedule, array);
      *(struct liveness *)(*known = NEW (job->arena, struct liveness)) = live;
    }
  return *(const struct liveness *)*known;
}

/* Return the counter along which statement I runs within ROOT, or -1.  */
static int
running_dim (const struct form *root, int i)
{
  const struct form *form = root ? innermost_form (root, i) : NULL;
  if (!form || form->product)
    return form ? form->product->side[LANES].dim : -1;
  return (vector_form (form) ? vector_form (form) : form)->dim[i];
}

/* A scalar follows the deepest statement that sets it.  */
int
fast_subscript (const struct schedule *schedule, const struct array *array)
{
  int fast = array->rank - 1, depth = 0;
  FOR_EACH (write, array->accesses)
    {
      const struct statement *stmt = write->stmt;
      if (array->kind != ARRAY_SCALAR || !write->is_write || stmt->is_border)
        continue;
      int dim = running_dim (schedule->form, stmt->id);
      for (int k = 0; dim >= 0 && k < array->rank; k++)
        if ((poly_counters (write->subscript[k]) >> dim & 1)
            && stmt->depth > depth)
          fast = k, depth = stmt->depth;
    }
  return fast;
}

int64_t
subscript_span (__isl_keep isl_map *pairs, int dim)
{
  int64_t distance;
  return take_integer (
             isl_set_dim_max_val (isl_map_deltas (isl_map_copy (pairs)), dim),
             &distance)
             ? distance + 1
             : INT64_MAX;
}

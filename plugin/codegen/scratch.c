/* Storage for scalars.

   The model gives a scalar a copy for each iteration around it.  Only those
   that the schedule has live at once need storage: often one, in a variable,
   and else a tile's worth.  */

#include "codegen/scratch.h"

#include "codegen/ast.h"
#include "codegen/extent.h"
#include "codegen/guard.h"
#include "schedule/threads.h"

#include <isl/ilp.h>

enum
{
  MAX_STACK_BYTES = 128
};

struct storage
{
  struct expr *element; /* In terms of the counters, or null for a variable. */
  struct expr *bytes;
  const struct mark *owner; /* The loop whose iterations reuse it, or null.  */
  struct expr *origin[MAX_DEPTH]; /* The first subscripts, where they vary.  */
};

/* Return { Statement[i] -> Scalar[subscripts] }, for the scalar ARRAY.  */
static __isl_give isl_union_map *
copies_used (struct job *job, const struct array *array)
{
  isl_union_map *used = isl_union_map_empty_ctx (job->ctx);
  FOR_EACH (access, array->accesses)
    used = isl_union_map_add_map (used, isl_map_copy (access->relation));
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

/* The pairs of copies of a scalar that may be live at once.  */
struct liveness
{
  isl_map *together;
  isl_map *in_owner; /* The same, for a whole iteration of OWNER.  */
  const struct mark *owner;
  bool is_private; /* Each task reuses the storage, so each thread needs its
                      own.  */
};

/* Return the value that POSITION has for each of the copies USED, or null if
 * some copy is used at several.  */
static isl_map *
position_of_copies (struct job *job, __isl_take isl_union_pw_aff *position,
                    __isl_keep isl_union_map *used)
{
  isl_map *when = own_map (
      job,
      isl_map_coalesce (isl_map_from_union_map (isl_union_map_apply_range (
          isl_union_map_reverse (isl_union_map_copy (used)),
          isl_union_map_from_union_pw_aff (position)))));
  return isl_map_is_single_valued (when) == isl_bool_true ? when : NULL;
}

/* Narrow LIVE by a loop over POSITION, if each of the copies USED lives within
 * one of its iterations.  Return whether they do.  */
static bool
is_private_to (struct job *job, __isl_take isl_union_pw_aff *position,
               __isl_keep isl_union_map *used, struct liveness *live)
{
  isl_map *when = position_of_copies (job, position, used);
  if (when)
    live->together
        = own_map (job, isl_map_intersect (isl_map_copy (live->together),
                                           same_value (isl_map_copy (when),
                                                       isl_map_copy (when))));
  return when != NULL;
}

/* Whether each of the copies USED lives within one of the tasks of MARK.  The
 * task of a pipeline is one slice, so that narrows LIVE.  */
static bool
is_private_to_tasks (struct job *job, const struct mark *mark,
                     __isl_keep isl_union_map *used, struct liveness *live)
{
  const struct threading *t = mark->threading;
  if (t->sharing != POLYOPT_PIPELINE)
    {
      for (int k = 0; k < t->n_cuts; k++)
        if (!position_of_copies (job, cut_slices (&t->cut[k]), used))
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

static struct liveness
find_liveness (struct generator *g, const struct array *array,
               __isl_keep isl_set *copies)
{
  struct job *job = g->job;
  isl_union_map *used = own_union_map (job, copies_used (job, array));
  struct liveness live = { 0 };
  live.together = live.in_owner
      = own_map (job, isl_map_from_domain_and_range (isl_set_copy (copies),
                                                     isl_set_copy (copies)));

  const struct mark *mark = NULL;
  bool is_outer = true, in_task = false;
  isl_schedule_node *node = isl_schedule_get_root (g->schedule->tree);
  while (node && job_ok (job))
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
      if (type == isl_schedule_node_band && mark)
        {
          if (!is_private_to (job, band_position (node), used, &live))
            break;
          live.is_private = in_task;
          is_outer &= !mark->is_innermost && mark->kind != MARK_JAM;
          if (is_outer)
            live.in_owner = live.together, live.owner = mark;
        }
      node = type == isl_schedule_node_sequence
                 ? sole_child (node, used)
                 : isl_schedule_node_child (node, 0);
    }
  isl_schedule_node_free (node);
  return live;
}

/* Return how many values subscript DIM takes among the PAIRS of copies, or
   INT64_MAX.  */
static int64_t
span (__isl_keep isl_map *pairs, int dim)
{
  int64_t distance;
  return take_integer (
             isl_set_dim_max_val (isl_map_deltas (isl_map_copy (pairs)), dim),
             &distance)
             ? distance + 1
             : INT64_MAX;
}

/* Whether a task assigns the scalar ARRAY.  */
static bool
is_set_by_tasks (const struct schedule *schedule, const struct array *array)
{
  FOR_EACH (t, schedule->threadings)
    FOR_EACH (access, array->accesses)
      if (access->is_write && (t->members & BIT (access->stmt->id)))
        return true;
  return false;
}

static void
plan_scalar (struct generator *g, stmt_vec *block, const struct array *array)
{
  struct job *job = g->job;
  struct storage *storage = &g->storage[array->id];
  isl_set *copies
      = own_set (job, isl_set_coalesce (isl_set_from_union_set (
                          isl_union_map_range (copies_used (job, array)))));
  struct liveness live = { 0 };
  if (array->rank > 0)
    live = find_liveness (g, array, copies);
  storage->owner = live.owner;

  struct type type = array->base->type;
  if (type.kind == KIND_BOOL)
    type.kind = KIND_UNSIGNED;
  expr_vec factors = { 0 };
  struct expr *stride = expr_index (g->ir, type_bytes (type)),
              *offset = expr_index (g->ir, 0);
  VEC_PUSH (job->arena, factors, stride);
  for (int k = array->rank; k >= 0; k--)
    {
      int d = k == array->rank ? array->fast_dim : k;
      if (d >= array->rank || storage->origin[d]
          || span (live.together, d) == 1)
        continue;
      int64_t bound = span (live.in_owner, d);
      struct expr *count = expr_index (g->ir, bound);
      if (bound > MAX_STACK_BYTES / type_bytes (type))
        count = emit_let (
            block, "count",
            expr_min (count, extent_count (extent_of (
                                 job, isl_set_copy (copies), d, NULL))));
      storage->origin[d] = emit_var (block, "origin", expr_index (g->ir, 0));
      struct expr *counter = array->accesses.at[0]->stmt->loops[d]->counter;
      offset = expr_add (
          offset, expr_mul (expr_sub (counter, storage->origin[d]), stride));
      stride = emit_let (block, "stride", wrapping (OP_MUL, stride, count));
      VEC_PUSH (job->arena, factors, count);
    }

  /* Variables do not come back from a task.  */
  bool is_shared = !live.is_private && g->schedule->threadings.n > 0;
  if (factors.n == 1 && !(is_shared && is_set_by_tasks (g->schedule, array)))
    return;

  struct expr *base;
  if (stride->op == OP_CONST && stride->value <= MAX_STACK_BYTES)
    {
      base = new_buffer (g->ir, array->base->var->name, (int)stride->value);
      if (is_shared)
        base = emit_var (block, "shared", base);
    }
  else
    {
      base = ir_new_var (g->ir, VAR_LOCAL, g->ir->pointer_type,
                         array->base->var->name);
      request_memory (g, base, factors, live.is_private);
    }
  storage->bytes = stride;
  storage->element = expr_load (type, expr_add (base, offset), array->id + 1);
  if (factors.n == 1)
    emit_assign (block, storage->element, expr_zero (g->ir, type));
  if (array->base->type.kind == KIND_BOOL)
    storage->element = expr_with_int (OP_NE, storage->element, 0);
}

void
plan_storage (struct generator *g, stmt_vec *block)
{
  g->storage = NEW_ARRAY (g->job->arena, struct storage, g->scop->arrays.n);
  FOR_EACH (array, g->scop->arrays)
    if (array->kind == ARRAY_SCALAR && job_ok (g->job))
      {
        if (array->rank > 0 || is_set_by_tasks (g->schedule, array))
          plan_scalar (g, block, array);
        if (!g->storage[array->id].element)
          emit_assign (block, array->base,
                       expr_zero (g->ir, array->base->type));
      }
}

struct expr *
scalar_memory (struct generator *g, const struct array *array,
               struct expr **bytes)
{
  const struct storage *storage = &g->storage[array->id];
  *bytes = storage->bytes;
  return storage->element ? address_base (storage->element->arg[0]) : NULL;
}

void
emit_outputs (struct generator *g, stmt_vec *block)
{
  FOR_EACH (array, g->scop->arrays)
    if (array->kind == ARRAY_SCALAR && array->rank == 0
        && g->storage[array->id].element)
      emit_assign (block, array->base, g->storage[array->id].element);
}

void
emit_origins (struct generator *g, const struct mark *mark,
              const struct place *place)
{
  struct job *job = g->job;
  FOR_EACH (array, g->scop->arrays)
    {
      const struct storage *storage = &g->storage[array->id];
      if (!storage->element || storage->owner != mark)
        continue;
      isl_set *live
          = own_set (job, isl_set_from_union_set (isl_union_set_apply (
                              isl_union_set_copy (place->instances),
                              copies_used (job, array))));
      /* A rounded origin could leave the last copy beyond the storage.  */
      for (int d = 0; d < array->rank; d++)
        if (storage->origin[d])
          emit_assign (
              place->block, storage->origin[d],
              exact_minimum (job, isl_set_copy (live), d, place->context));
    }
}

struct instantiation
{
  struct generator *g;
  const struct statement *stmt;
  struct expr *const *counters;
};

static struct expr *
instantiate_leaf (struct expr *e, void *data)
{
  const struct instantiation *in = data;
  if (!e->counters && !(e->traits & HAS_SCALAR))
    return e;
  if (e->op != OP_VAR)
    return NULL;
  if (e->var->kind == VAR_COUNTER)
    return in->counters[e->var->depth];
  FOR_EACH (access, in->stmt->accesses)
    if (access->ref == e && in->g->storage[access->array->id].element)
      return expr_rewrite (in->g->storage[access->array->id].element,
                           instantiate_leaf, data);
  return e;
}

struct expr *
instantiate (struct generator *g, const struct statement *stmt, struct expr *e,
             struct expr *const *counters)
{
  return expr_rewrite (e, instantiate_leaf,
                       &(struct instantiation){ g, stmt, counters });
}

/* Storage for expanded scalars and packed operands.

   The model gives a scalar a copy for each iteration around it.  Only those
   that the schedule has live at once need storage: often one, in a variable,
   and else a tile's worth.  */

#include "codegen/scratch.h"

#include "codegen/ast.h"
#include "codegen/extent.h"
#include "codegen/guard.h"

#include <isl/ilp.h>

enum
{
  MAX_STACK_BYTES = 128,
  ALIGNMENT = 64
};

struct storage
{
  struct expr *element; /* In terms of the counters, or null for a variable. */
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
};

/* Narrow LIVE by BAND, if each of the copies USED lives within one of its
   iterations.  Return whether they do.  */
static bool
is_private_to (struct job *job, __isl_keep isl_schedule_node *band,
               __isl_keep isl_union_map *used, struct liveness *live)
{
  isl_map *when = own_map (
      job,
      isl_map_coalesce (isl_map_from_union_map (isl_union_map_apply_range (
          isl_union_map_reverse (isl_union_map_copy (used)),
          isl_schedule_node_band_get_partial_schedule_union_map (band)))));
  if (isl_map_is_single_valued (when) != isl_bool_true)
    return false;
  live->together
      = own_map (job, isl_map_intersect (isl_map_copy (live->together),
                                         same_value (isl_map_copy (when),
                                                     isl_map_copy (when))));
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
  bool is_outer = true;
  isl_schedule_node *node = isl_schedule_get_root (g->schedule->tree);
  while (node && job_ok (job))
    {
      enum isl_schedule_node_type type = isl_schedule_node_get_type (node);
      if (type == isl_schedule_node_mark)
        mark = mark_of_node (node);
      if (type == isl_schedule_node_leaf
          || (mark && mark->kind == MARK_REGISTER_TILE))
        break;
      if (type == isl_schedule_node_band && mark)
        {
          if (!is_private_to (job, node, used, &live))
            break;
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

static void
plan_scalar (struct generator *g, stmt_vec *block, const struct array *array)
{
  struct job *job = g->job;
  struct storage *storage = &g->storage[array->id];
  isl_set *copies
      = own_set (job, isl_set_coalesce (isl_set_from_union_set (
                          isl_union_map_range (copies_used (job, array)))));
  struct liveness live = find_liveness (g, array, copies);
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
  if (factors.n == 1)
    return;

  struct expr *base;
  if (stride->op == OP_CONST && stride->value <= MAX_STACK_BYTES)
    base = new_buffer (g->ir, array->base->var->name, (int)stride->value);
  else
    {
      base = ir_new_var (g->ir, VAR_LOCAL, g->ir->pointer_type,
                         array->base->var->name);
      request_memory (g, base, factors);
    }
  storage->element = expr_load (type, expr_add (base, offset), array->id + 1);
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
        if (array->rank > 0)
          plan_scalar (g, block, array);
        if (!g->storage[array->id].element)
          emit_assign (block, array->base,
                       expr_zero (g->ir, array->base->type));
      }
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

void
request_memory (struct generator *g, struct expr *pointer, expr_vec factors)
{
  VEC_PUSH (g->job->arena, g->requests, (struct request){ pointer, factors });
}

/* Return the bytes that POINTER needs, rounded up to keep the next aligned. */
static struct expr *
requested_bytes (struct generator *g, struct checked *c,
                 const struct expr *pointer)
{
  struct expr *most = expr_index (g->ir, 0);
  for (const struct request *r = g->requests.at;
       r < g->requests.at + g->requests.n; r++)
    if (r->pointer == pointer)
      {
        struct expr *bytes = expr_index (g->ir, 1);
        FOR_EACH (factor, r->factors)
          bytes = checked (c, OP_MUL, bytes, factor);
        most = expr_max (most, bytes);
      }
  return expr_with_int (
      OP_BIT_AND, checked (c, OP_ADD, most, expr_index (g->ir, ALIGNMENT - 1)),
      -ALIGNMENT);
}

struct expr *
emit_allocation (struct generator *g, stmt_vec *block)
{
  if (g->requests.n == 0)
    return NULL;
  expr_vec pointers = { 0 }, offsets = { 0 };
  for (int i = 0; i < g->requests.n; i++)
    expr_vec_add (&pointers, g->requests.at[i].pointer);

  struct checked c = start_checked (g, block);
  struct expr *total = expr_index (g->ir, 0);
  FOR_EACH (pointer, pointers)
    {
      VEC_PUSH (g->job->arena, offsets, total);
      total = checked (&c, OP_ADD, total, requested_bytes (g, &c, pointer));
    }
  total = checked (&c, OP_ADD, total, expr_index (g->ir, ALIGNMENT));
  struct expr *memory = emit_heap (g, &c, total);

  struct expr *misalignment
      = expr_with_int (OP_BIT_AND, expr_to_index (memory), ALIGNMENT - 1);
  struct expr *start
      = emit_var (block, "scratch",
                  expr_add (memory, expr_sub (expr_index (g->ir, ALIGNMENT),
                                              misalignment)));
  for (int i = 0; i < pointers.n; i++)
    emit_assign (block, pointers.at[i], expr_add (start, offsets.at[i]));
  return memory;
}

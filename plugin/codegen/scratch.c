/* Storage for scalars and temporary arrays.

   The model gives a scalar a copy for each iteration around it.  Only those
   that the schedule has live at once need storage: often one, in a variable,
   and else a tile's worth.  The same goes for the elements of an array that is
   dead afterwards, of which a few rows may take turns.  */

#include "codegen/scratch.h"

#include "scan/ast.h"
#include "storage/liveness.h"
#include "codegen/device/offload.h"
#include "schedule/threads.h"

enum
{
  MAX_STACK_BYTES = 128,
  MAX_WINDOW = 16,

  /* Storage for more than this is not that of a tile, and grows with the
     loops.  */
  MAX_TILE_ELEMENTS = 512 * 512
};

/* The place of a subscript is its distance from ORIGIN, or else its remainder
   by WINDOW, times STRIDE.  It needs none if STRIDE is null.  */
struct dimension
{
  struct expr *stride, *origin;
  int window;
};

/* An array with neither a VARIABLE nor MEMORY stays where the source has
   it.  */
struct storage
{
  struct expr *variable, *memory, *bytes;
  struct dimension dim[MAX_RANK];
  double most_elements;
  struct liveness live;
  int fast_dim;

  /* Where an iteration has its own element, among those that run at once.  */
  struct expr *slot;
  const struct mark *owner; /* The loop whose iterations reuse it, or null.  */
};

/* Return the type in which ARRAY is stored.  A bool takes a byte.  */
static struct type
stored_type (const struct array *array)
{
  struct type type = element_type (array);
  if (type.kind == KIND_BOOL)
    type.kind = KIND_UNSIGNED;
  return type;
}

/* Return the element of ARRAY that is at OFFSET in its storage.  */
static struct expr *
stored_element (const struct generator *g, const struct array *array,
                struct expr *offset)
{
  struct expr *load = expr_load (
      stored_type (array), expr_add (g->storage[array->id].memory, offset),
      array->id + 1);
  return element_type (array).kind == KIND_BOOL
             ? expr_with_int (OP_NE, load, 0)
             : load;
}

/* Whether a task assigns ARRAY.  */
static bool
is_set_by_tasks (const struct schedule *schedule, const struct array *array)
{
  FOR_EACH (t, schedule->threadings)
    FOR_EACH (access, array->accesses)
      if (access->is_write && (t->members & BIT (access->stmt->id)))
        return true;
  return false;
}

/* Whether LIVE has only a few rows of ARRAY at once.  */
static bool
contracts (const struct array *array, const struct liveness *live)
{
  return subscript_span (live->together, 0)
         <= (array->rank > 1 ? MAX_WINDOW : 1);
}

/* Give subscript D of ARRAY its place, and return how many values that has. */
static struct expr *
plan_dimension (struct generator *g, stmt_vec *block,
                const struct array *array, const struct liveness *live, int d)
{
  struct dimension *dim = &g->storage[array->id].dim[d];
  int64_t at_once = subscript_span (live->together, d),
          bound = subscript_span (live->in_owner, d);
  if (at_once == 1)
    return NULL;
  if (array->is_temporary && d != g->storage[array->id].fast_dim
      && at_once <= MAX_WINDOW && at_once < bound)
    {
      for (dim->window = 2; dim->window < at_once;)
        dim->window *= 2;
      g->storage[array->id].most_elements *= dim->window;
      return expr_index (g->ir, dim->window);
    }
  g->storage[array->id].most_elements *= (double)bound;
  dim->origin = emit_var (block, "origin", expr_index (g->ir, 0));
  struct expr *count = expr_index (g->ir, bound);
  if (bound <= MAX_STACK_BYTES / type_bytes (stored_type (array)))
    return count;
  return emit_let (
      block, "count",
      expr_min (count, extent_count (extent_of (
                           g->job, isl_set_copy (live->elements), d, NULL))));
}

struct expr *
slot_of (struct generator *g, const struct mark *mark)
{
  void **slot = ANSWER (g->job, "slot", mark);
  return *slot ? *slot : (*slot = new_index (g->ir, "slot"));
}

/* Give STORAGE room for each of the iterations that run at once, with the
   lanes side by side.  Add that to the FACTORS of its size.  */
static void
add_slots (struct generator *g, struct storage *storage, expr_vec *factors)
{
  for (int k = storage->live.widened.n - 1; k >= 0; k--)
    {
      const struct mark *mark = storage->live.widened.at[k];
      struct expr *count = expr_index (
          g->ir, (int64_t)(mark->lanes ? mark->lanes : 1) * mark->copies);
      storage->slot = expr_add (storage->slot,
                                expr_mul (slot_of (g, mark), storage->bytes));
      storage->bytes = expr_mul (storage->bytes, count);
      VEC_PUSH (g->job->arena, *factors, count);
    }
}

/* Lay out the subscripts of ARRAY.  Return the factors of its size.  */
static expr_vec
lay_out (struct generator *g, stmt_vec *block, const struct array *array,
         const struct liveness *live)
{
  struct storage *storage = &g->storage[array->id];
  expr_vec factors = { 0 };
  storage->most_elements = 1;
  storage->bytes = expr_index (g->ir, type_bytes (stored_type (array)));
  VEC_PUSH (g->job->arena, factors, storage->bytes);
  storage->fast_dim = fast_subscript (g->schedule, array);
  for (int k = array->rank; array->rank > 0 && k >= 0; k--)
    {
      int d = k == array->rank ? storage->fast_dim : k;
      struct expr *count = k == storage->fast_dim
                               ? NULL
                               : plan_dimension (g, block, array, live, d);
      if (!count)
        continue;
      if (factors.n == 1)
        add_slots (g, storage, &factors);
      storage->dim[d].stride = storage->bytes;
      storage->bytes = emit_let (block, "stride",
                                 wrapping (OP_MUL, storage->bytes, count));
      VEC_PUSH (g->job->arena, factors, count);
    }
  return factors;
}

static void
plan_array (struct generator *g, stmt_vec *block, const struct array *array)
{
  struct storage *storage = &g->storage[array->id];
  struct liveness live = find_liveness (g->schedule, array);
  if (array->is_temporary && !contracts (array, &live))
    return;
  storage->live = live;
  storage->owner = live.owner;
  storage->slot = expr_index (g->ir, 0);
  expr_vec factors = lay_out (g, block, array, &live);
  const char *name = array->base->var->name;

  /* Variables do not come back from a task.  */
  bool is_shared = !live.is_private && g->schedule->threadings.n > 0;
  if (factors.n == 1 && !(is_shared && is_set_by_tasks (g->schedule, array)))
    {
      storage->variable
          = array->is_temporary
                ? ir_new_var (g->ir, VAR_SCALAR, element_type (array), name)
                : array->base;
      emit_assign (block, storage->variable,
                   expr_zero (g->ir, element_type (array)));
    }
  else if (storage->bytes->op == OP_CONST
           && storage->bytes->value <= MAX_STACK_BYTES)
    {
      storage->memory = new_buffer (g->ir, name, (int)storage->bytes->value);
      if (is_shared)
        storage->memory = emit_var (block, "shared", storage->memory);
      if (factors.n == 1)
        emit_assign (
            block,
            expr_load (stored_type (array), storage->memory, array->id + 1),
            expr_zero (g->ir, stored_type (array)));
    }
  else
    {
      storage->memory
          = ir_new_var (g->ir, VAR_LOCAL, g->ir->pointer_type, name);
      request_memory (
          g, (struct request){ storage->memory, factors, live.is_private,
                               storage->most_elements > MAX_TILE_ELEMENTS });
    }
}

void
plan_storage (struct generator *g, stmt_vec *block)
{
  g->storage = NEW_ARRAY (g->job->arena, struct storage, g->scop->arrays.n);
  FOR_EACH (array, g->scop->arrays)
    if ((array->kind == ARRAY_SCALAR
         || (array->is_temporary && g->job->target.has_heap))
        && job_ok (g->job))
      plan_array (g, block, array);
}

void
describe_widening (struct generator *g, const struct mark *mark,
                   struct stmt *loop)
{
  if (!mark->lanes && !mark->copies)
    return;
  loop->lanes = mark->lanes;
  loop->copies = mark->copies;
  loop->simd = simd_of_mark (mark);
  loop->slot = slot_of (g, mark);
  FOR_EACH (array, g->scop->arrays)
    {
      const struct storage *storage = &g->storage[array->id];
      bool is_private = false, is_carried = false;
      FOR_EACH (carried, mark->carried)
        is_carried |= carried == array;
      if (!is_carried && array->id + 1 < 64)
        loop->independent_groups |= UINT64_C (1) << (array->id + 1);
      FOR_EACH (widened, storage->live.widened)
        is_private |= widened == mark;
      if (storage->variable && !is_private)
        expr_vec_add (&loop->shared, storage->variable);
    }
}

struct expr *
scalar_memory (struct generator *g, const struct array *array,
               struct expr **bytes)
{
  *bytes = g->storage[array->id].bytes;
  return g->storage[array->id].memory;
}

void
emit_outputs (struct generator *g, stmt_vec *block)
{
  FOR_EACH (array, g->scop->arrays)
    if (array->kind == ARRAY_SCALAR && array->rank == 0
        && g->storage[array->id].memory)
      emit_assign (block, array->base,
                   stored_element (g, array, expr_index (g->ir, 0)));
}

void
emit_origins (struct generator *g, const struct mark *mark,
              const struct place *place)
{
  struct job *job = g->job;
  if (g->device)
    return;
  FOR_EACH (array, g->scop->arrays)
    {
      const struct storage *storage = &g->storage[array->id];
      if (!storage->memory || storage->owner != mark)
        continue;
      isl_set *live
          = own_set (job, isl_set_from_union_set (isl_union_set_apply (
                              isl_union_set_copy (place->instances),
                              elements_used (job, array))));
      /* A rounded origin could leave the last copy beyond the storage.  */
      for (int d = 0; d < array->rank; d++)
        if (storage->dim[d].origin)
          emit_assign (
              place->block, storage->dim[d].origin,
              exact_minimum (job, isl_set_copy (live), d, place->context));
    }
}

/* Return what ACCESS touches in the storage of its array, in terms of the
   counters, or null if that has none.  */
static struct expr *
relocate (const struct generator *g, const struct access *access)
{
  const struct storage *storage = &g->storage[access->array->id];
  if (!storage->memory)
    return storage->variable;
  struct expr *offset = storage->slot;
  for (int d = access->array->rank - 1; d >= 0; d--)
    {
      const struct dimension *dim = &storage->dim[d];
      if (!dim->stride)
        continue;
      struct expr *subscript = poly_to_expr (access->subscript[d]);
      offset = expr_add (
          offset, expr_mul (dim->window ? expr_with_int (OP_BIT_AND, subscript,
                                                         dim->window - 1)
                                        : expr_sub (subscript, dim->origin),
                            dim->stride));
    }
  return stored_element (g, access->array, offset);
}

struct instantiation
{
  struct generator *g;
  const struct statement *stmt;
  struct expr *const *counters;
};

static struct expr *
instantiate_part (struct expr *e, void *data)
{
  const struct instantiation *in = data;
  if (!(e->traits & (HAS_LOAD | HAS_SCALAR)))
    return at_counters (e, in->counters);
  FOR_EACH (access, in->stmt->accesses)
    {
      if (access->ref == e && in->g->device)
        return device_element (in->g, access, in->counters);
      struct expr *element
          = access->ref == e ? relocate (in->g, access) : NULL;
      if (element)
        return at_counters (element, in->counters);
    }
  return NULL;
}

struct expr *
instantiate (struct generator *g, const struct statement *stmt, struct expr *e,
             struct expr *const *counters)
{
  return expr_rewrite (e, instantiate_part,
                       &(struct instantiation){ g, stmt, counters });
}

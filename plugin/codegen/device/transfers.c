/* What is copied to a device, and back.

   Copies are declared in runs along the last subscript.  What goes in may take
   in the gaps of a row, but what comes back must be just what the source would
   have stored to.  Where the model cannot say, the library compares.  */

#include "codegen/device/offload.h"
#include "model/access.h"

enum
{
  MAX_EXACT_PIECES = 6
};

static bool
is_read (const struct access *access)
{
  return !access->is_write;
}

static bool
is_write (const struct access *access)
{
  return access->is_write;
}

static bool
is_certain (const struct access *access)
{
  return access->is_certain && (!access->row || is_certain (access->row));
}

static bool
is_certain_write (const struct access *access)
{
  return is_write (access) && is_certain (access);
}

/* Whether SET has no holes that its extents would miss, and lies within what
   the accesses to ARRAY touch for which IS_SURE holds.  */
static bool
is_known_exactly (struct generator *g, const struct array *array,
                  __isl_keep isl_set *set,
                  bool (*is_sure) (const struct access *))
{
  if (set_has_divisions (set))
    return false;
  isl_set *sure = elements_touched (g, array, is_sure);
  return sure && take_set_is_subset (isl_set_copy (set), sure);
}

/* Whether a row of SET may have a gap between two of its pieces.  */
static bool
has_gaps (__isl_keep isl_set *set)
{
  if (isl_set_n_basic_set (set) <= 1)
    return false;
  int last = isl_set_dim (set, isl_dim_set) - 1;
  isl_map *onward
      = isl_map_universe (isl_space_map_from_set (isl_set_get_space (set)));
  for (int d = 0; d < last; d++)
    onward = isl_map_equate (onward, isl_dim_in, d, isl_dim_out, d);
  onward = isl_map_order_le (onward, isl_dim_in, last, isl_dim_out, last);
  isl_set *after = isl_set_apply (isl_set_copy (set), isl_map_copy (onward));
  isl_set *before
      = isl_set_apply (isl_set_copy (set), isl_map_reverse (onward));
  return !take_set_is_subset (isl_set_intersect (after, before),
                              isl_set_copy (set));
}

static void
emit_copy (stmt_vec *block, const char *function, const struct buffer *buffer,
           struct expr *host, struct expr *offset, struct expr *bytes)
{
  emit_call (block, function, 4,
             (struct expr *[]){ buffer->pointer, host, offset, bytes });
}

/* Emit into BLOCK a loop of ROW over the extent E, and return its body.  A
   solver's arrays may have a row for each of far more iterations than it will
   run, so that loop ends once the library refuses BUFFER.  */
static stmt_vec *
emit_rows (struct generator *g, stmt_vec *block, const struct buffer *buffer,
           struct expr *row, struct extent e)
{
  if (!g->scop->region->is_solver)
    return &emit_for (block, row, e.first, e.last)->body;
  struct expr *pointer = buffer->pointer,
              *is_usable = emit_var (block, "usable", expr_index (g->ir, 1));
  emit_assign (block, row, expr_plus (e.first, -1));
  block = &emit_with_value (block, STMT_WHILE,
                            expr_and (expr_with_int (OP_NE, is_usable, 0),
                                      expr_lt (row, e.last)))
               ->body;
  emit_assign (block, row, expr_plus (row, 1));
  emit_assign (block, is_usable,
               expr_library_call (g->ir, INDEX_TYPE,
                                  "polyopt_device_is_usable", 1, &pointer));
  return block;
}

/* Emit into BLOCK a call of FUNCTION for each row of ELEMENTS, in ARRAY.  */
static void
emit_runs (struct generator *g, stmt_vec *block, const char *function,
           const struct array *array, __isl_take isl_set *elements)
{
  const struct buffer *buffer = &g->device->buffers[array->id];
  struct expr *coordinates[MAX_RANK], *subscripts[MAX_RANK];
  int last = array->rank - 1;
  for (int d = 0; d < last; d++)
    {
      struct extent e = extent_of (g->job, isl_set_copy (elements), d, NULL);
      struct expr *row = coordinates[d] = new_index (g->ir, "row");
      subscripts[d]
          = expr_plus (expr_times (row, buffer->step[d]), buffer->phase[d]);
      block = emit_rows (g, emit_if (block, e.exists), buffer, row, e);
      elements = fix_to_param (g->job, elements, d, row);
    }
  struct extent run
      = emit_extent (block, extent_of (g->job, elements, last, NULL));
  subscripts[last] = coordinates[last] = run.first;
  emit_copy (emit_if (block, run.exists), function, buffer,
             element_address (array, subscripts),
             buffer_offset (buffer, array->rank, coordinates),
             expr_times (expr_plus (expr_sub (run.last, run.first), 1),
                         type_bytes (buffer->element)));
}

void
emit_buffer (struct generator *g, stmt_vec *block, struct expr *pointer,
             struct expr *bytes, int64_t flags)
{
  emit_assign (
      block, pointer,
      expr_library_call (g->ir, pointer->type, "polyopt_device_buffer", 3,
                         (struct expr *[]){ g->device->session, bytes,
                                            expr_index (g->ir, flags) }));
}

/* The functions below emit into BLOCK the buffer and the copies of ARRAY, and
   return in how many directions it moves.  */

static int
transfer_flat (struct generator *g, stmt_vec *block, const struct array *array)
{
  const struct buffer *buffer = &g->device->buffers[array->id];
  emit_buffer (g, block, buffer->pointer, buffer->bytes,
               type_bytes (buffer->element) | POLYOPT_PROBE
                   | (array->is_written ? POLYOPT_MERGE : 0));
  emit_copy (block, "polyopt_device_copy_in", buffer,
             expr_add (array->base, buffer->origin), expr_index (g->ir, 0),
             buffer->bytes);
  return 1 + array->is_written;
}

static int
transfer_box (struct generator *g, stmt_vec *block, const struct array *array)
{
  struct job *job = g->job;
  const struct buffer *buffer = &g->device->buffers[array->id];
  isl_set *out = own_set (job, elements_touched (g, array, is_write));
  bool merges = out
                && (isl_set_n_basic_set (out) > MAX_EXACT_PIECES
                    || !is_known_exactly (g, array, out, is_certain_write));
  isl_set *in
      = own_set (job, elements_touched (g, array, merges ? NULL : is_read));
  if (in && out && !merges && is_written_first (g->job, &array->accesses, 0))
    in = NULL;
  bool probes
      = in && (!is_known_exactly (g, array, in, is_certain) || has_gaps (in));

  /* A hole might be a row that has no pointer.  */
  if (in && array->table && set_has_divisions (in))
    decline (job, REASON_DEVICE_LAYOUT, array->accesses.at[0]->stmt->origin);

  emit_buffer (g, block, buffer->pointer, buffer->bytes,
               type_bytes (buffer->element) | (merges ? POLYOPT_MERGE : 0)
                   | (probes ? POLYOPT_PROBE : 0));
  if (in)
    emit_runs (g, block, "polyopt_device_copy_in", array, isl_set_copy (in));
  isl_basic_set_list *pieces
      = out && !merges ? isl_set_get_basic_set_list (out) : NULL;
  for (int k = 0; pieces && k < isl_basic_set_list_size (pieces); k++)
    emit_runs (g, block, "polyopt_device_copy_out", array,
               isl_set_from_basic_set (isl_basic_set_list_get_at (pieces, k)));
  isl_basic_set_list_free (pieces);
  return (in != NULL) + (out != NULL);
}

/* A scalar comes back through the stack, from where AFTER loads it.  */
static int
transfer_scratch (struct generator *g, stmt_vec *block, stmt_vec *after,
                  const struct array *array)
{
  const struct buffer *buffer = &g->device->buffers[array->id];
  emit_buffer (g, block, buffer->pointer, buffer->bytes,
               type_bytes (buffer->element));
  FOR_EACH (output, g->scop->region->outputs)
    if (output == array->base)
      {
        struct expr *slot
            = slot_at (new_buffer (g->ir, "output", type_bytes (output->type)),
                       output->type);
        emit_copy (block, "polyopt_device_copy_out", buffer, slot->arg[0],
                   expr_index (g->ir, 0), buffer->bytes);
        emit_assign (after, output,
                     output->type.kind == KIND_BOOL
                         ? expr_with_int (OP_NE, slot, 0)
                         : slot);
      }
  return 0;
}

struct expr *
emit_transfers (struct generator *g, stmt_vec *before, stmt_vec *after)
{
  struct device *device = g->device;
  struct expr *bytes = expr_index (g->ir, 0);
  FOR_EACH (array, g->scop->arrays)
    {
      const struct buffer *buffer = &device->buffers[array->id];
      if (!buffer->pointer || !job_ok (g->job))
        continue;
      int ways = array->kind == ARRAY_SCALAR || array->is_temporary
                     ? transfer_scratch (g, before, after, array)
                 : buffer->is_flat ? transfer_flat (g, before, array)
                                   : transfer_box (g, before, array);
      while (ways-- > 0)
        bytes = checked (&device->layout, OP_ADD, bytes, buffer->bytes);
    }
  if (device->doubts)
    emit_buffer (g, before, device->doubts, expr_index (g->ir, 0),
                 POLYOPT_DOUBTS);
  return bytes;
}

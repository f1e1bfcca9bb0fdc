/* The operands that are saved for a batch.

   Each read has a buffer, with a value for each step of the block and, if it
   needs one, for each row.  */

#include "codegen/batch.h"

#include "codegen/steps.h"
#include "guard/guard.h"
#include "scan/ast.h"
#include "schedule/strategies.h"

struct expr *
saved_value (const struct batch *batch, int i, struct expr *step,
             struct expr *row)
{
  const struct delay *delay = batch->delay;
  const struct access *read = delay->saved.at[i];
  struct expr *index = expr_sub (step, batch->first);
  if (is_saved_by_row (delay, read))
    index = expr_add (expr_mul (index, batch->pitch),
                      expr_sub (row, batch->top));
  return expr_load (
      read->ref->type,
      expr_add (batch->buffers.at[i],
                expr_times (index, type_bytes (read->ref->type))),
      0);
}

/* One read that is being saved.  */
struct saving
{
  const struct batch *batch;
  int number;
};

/* Return the steps and rows for which READ is saved, in that order.  */
static __isl_give isl_set *
saved_points (const struct batch *batch, const struct access *read,
              __isl_take isl_set *instances)
{
  int depth = read->stmt->depth;
  if (depth == 3 && is_saved_by_row (batch->delay, read))
    instances = isl_set_project_out (instances, isl_dim_set,
                                     column_of (batch->delay, read->stmt), 1);
  else
    instances = isl_set_project_out (instances, isl_dim_set, 1, depth - 1);
  return isl_set_coalesce (instances);
}

static void
emit_saved_value (const struct scanner *self, stmt_vec *block, void *user,
                  struct expr *const *coordinates)
{
  const struct saving *s = self->data;
  const struct delay *delay = s->batch->delay;
  const struct access *read = delay->saved.at[s->number];
  struct expr *value = read->ref, *row = NULL;
  (void)user;
  if (is_saved_by_row (delay, read))
    {
      row = coordinates[1];
      value
          = expr_replace (value, read->stmt->loops[delay->row]->counter, row);
    }
  emit_assign (
      block,
      saved_value (s->batch, s->number, delay->outer->loop->counter, row),
      value);
}

void
emit_saving (const struct batch *batch, stmt_vec *block,
             const struct step *cut)
{
  for (int i = 0; i < batch->delay->saved.n; i++)
    {
      const struct access *read = batch->delay->saved.at[i];
      if (!is_within (read->stmt, cut))
        continue;
      isl_set *points = saved_points (
          batch, read,
          delayed_instances (batch->delay, read->stmt, batch->end));
      for (int k = 0; k < cut->loop->counter->var->depth; k++)
        points = fix_to_param (
            batch->job, points, k,
            emit_var (block, "at", read->stmt->loops[k]->counter));
      scan_set (&(struct scanner){ .emit = emit_saved_value,
                                   .job = batch->job,
                                   .data = &(struct saving){ batch, i },
                                   .simd = SIMD_IF_SAFE },
                block, points, NULL);
    }
}

/* Return the address that chooses the row of ELEMENT, a side of the swap.  Set
 *STRIDE to the bytes from one row to the next there.  */
static struct expr *
address_of_row (const struct delay *delay, struct expr *element,
                struct expr **stride)
{
  const struct array *array = last_assignment (delay->update)->write->array;
  bool is_in_table = array->table && delay->swapped == 0;
  *stride = poly_to_expr (
      is_in_table ? array->table->stride[0]
                  : array->stride[delay->swapped - (array->table != NULL)]);
  if (is_in_table && element->type.kind != KIND_POINTER)
    element = address_base (element->arg[0]);
  return element->arg[0];
}

/* Return the value of the counter of the rows for which the update has the
   swapped subscript ROW.  Move *BLOCK to where the buffers have such a row. */
static struct expr *
emit_row_number (const struct batch *batch, stmt_vec **block, struct expr *row)
{
  int64_t scale;
  struct expr *top = batch->top;
  row = emit_var (
      *block, "row",
      expr_sub (row, poly_to_expr (row_offset (batch->delay, &scale))));
  struct expr *number
      = emit_var (*block, "number", expr_with_int (OP_DIV, row, scale));
  *block = emit_if (
      *block,
      expr_and (expr_binary (OP_EQ, expr_times (number, scale), row),
                expr_and (expr_le (top, number),
                          expr_lt (number, expr_add (top, batch->pitch)))));
  return number;
}

/* Rows that lie outside the buffers have nothing pending.  */
void
emit_saved_swap (const struct batch *batch, stmt_vec *block,
                 const struct step *swap)
{
  struct expr *stride, *rows[2];
  struct expr *from = address_of_row (batch->delay, swap->target, &stride);
  struct expr *to = address_of_row (batch->delay, swap->value, &stride);
  block = emit_if (block, expr_with_int (OP_NE, stride, 0));
  struct expr *gap
      = wrapping (OP_SUB, expr_to_index (to), expr_to_index (from));
  struct expr *fixed = poly_to_expr (batch->delay->fixed_row);
  rows[0] = emit_row_number (batch, &block, fixed);
  rows[1] = emit_row_number (
      batch, &block, expr_add (fixed, expr_binary (OP_DIV, gap, stride)));

  struct expr *step = new_index (batch->job->ir, "step");
  block = &emit_for (block, step, batch->first,
                     expr_plus (batch->delay->outer->loop->counter, -1))
               ->body;
  for (int i = 0; i < batch->delay->saved.n; i++)
    if (is_saved_by_row (batch->delay, batch->delay->saved.at[i]))
      emit_assignment_step (
          block,
          &(struct step){ .is_swap = true,
                          .target = saved_value (batch, i, step, rows[0]),
                          .value = saved_value (batch, i, step, rows[1]) });
}

struct expr *
emit_buffers (const struct batch *batch, stmt_vec *block)
{
  const struct delay *delay = batch->delay;
  struct ir *ir = batch->job->ir;
  isl_set *rows = isl_set_empty (isl_space_set_alloc (batch->job->ctx, 0, 2));
  FOR_EACH (read, delay->saved)
    if (is_saved_by_row (delay, read))
      rows = isl_set_union (
          rows, saved_points (batch, read, isl_set_copy (read->stmt->points)));
  struct extent extent
      = emit_extent (block, extent_of (batch->job, rows, 1, NULL));
  emit_assign (block, batch->top, extent.first);

  /* No power of two, so that the steps do not share sets of the cache.  */
  emit_assign (block, batch->pitch,
               expr_with_int (OP_BIT_OR, extent_count (extent), 8));

  int64_t widest = 1;
  FOR_EACH (read, delay->saved)
    if (type_bytes (read->ref->type) > widest)
      widest = type_bytes (read->ref->type);
  struct checked c = start_checked (ir, block);
  struct expr *each = checked (&c, OP_MUL, batch->pitch,
                               expr_index (ir, widest * BLOCK_SIZE));
  struct expr *memory = emit_heap (
      batch->job, &c,
      checked (&c, OP_MUL, each,
               expr_index (ir, delay->saved.n + !delay->saved.n)));
  for (int i = 0; i < delay->saved.n; i++)
    emit_assign (block, batch->buffers.at[i],
                 expr_add (memory, expr_times (each, i)));
  return memory;
}

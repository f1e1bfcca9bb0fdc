/* The layout of arrays and scalars on a device.

   An array gets the smallest box around the subscripts that the region uses,
   whatever its strides on the host, or wherever its rows are.  A scalar gets a
   variable if it stays within a work-item, and else a box for those of its
   copies that are live at once.  */

#include "storage/liveness.h"
#include "codegen/device/offload.h"
#include "model/access.h"
#include "normalise/solver.h"

#include <isl/stride_info.h>

/* Return the coordinates in BUFFER of ELEMENTS.  */
static __isl_give isl_set *
coordinates_of (const struct buffer *buffer, __isl_take isl_set *elements)
{
  isl_multi_aff *subscripts
      = isl_multi_aff_identity_on_domain_space (isl_set_get_space (elements));
  for (int d = 0; d < isl_multi_aff_size (subscripts); d++)
    if (buffer->step[d] > 1)
      subscripts = isl_multi_aff_set_at (
          subscripts, d,
          isl_aff_set_constant_si (
              isl_aff_set_coefficient_si (isl_multi_aff_get_at (subscripts, d),
                                          isl_dim_in, d, (int)buffer->step[d]),
              (int)buffer->phase[d]));
  return isl_set_preimage_multi_aff (elements, subscripts);
}

__isl_give isl_set *
elements_touched (const struct generator *g, const struct array *array,
                  bool (*test) (const struct access *))
{
  isl_set *all = NULL;
  FOR_EACH (access, array->accesses)
    if (access->stmt->id < g->scop->statements.n && (!test || test (access)))
      {
        isl_set *some
            = coordinates_of (&g->device->buffers[array->id],
                              isl_map_range (access_instances (access)));
        all = all ? isl_set_union (all, some) : some;
      }
  return all ? tidy_set (all) : NULL;
}

static const char *
array_name (const struct array *array)
{
  while (array->table)
    array = array->table;
  struct expr *base = address_base (array->base);
  return base->op == OP_VAR ? base->var->name : "array";
}

/* Find the step and the phase of each subscript of ARRAY but the last.  */
static void
find_steps (struct generator *g, const struct array *array)
{
  struct buffer *buffer = &g->device->buffers[array->id];
  isl_set *elements = own_set (g->job, elements_touched (g, array, NULL));
  for (int d = 0; d < array->rank - 1 && set_has_divisions (elements); d++)
    {
      isl_stride_info *info = isl_set_get_stride_info (elements, d);
      isl_aff *offset = own_aff (g->job, isl_stride_info_get_offset (info));
      int64_t step, phase;
      if (isl_aff_is_cst (offset) == isl_bool_true
          && take_integer (isl_stride_info_get_stride (info), &step)
          && take_integer (isl_aff_get_constant_val (offset), &phase)
          && step > 1 && step <= INT32_MAX)
        {
          buffer->step[d] = step;
          buffer->phase[d] = (phase % step + step) % step;
        }
      isl_stride_info_free (info);
    }
}

/* Lay out ARRAY as a box.  If TOGETHER is not null, only the subscripts in
   which those pairs of elements differ take room.  */
static void
lay_out_box (struct generator *g, const struct array *array,
             __isl_keep isl_map *together)
{
  struct buffer *buffer = &g->device->buffers[array->id];
  struct checked *c = &g->device->layout;
  isl_set *elements = own_set (g->job, elements_touched (g, array, NULL));
  struct expr *zero = expr_index (g->ir, 0), *count = expr_index (g->ir, 1),
              *origin = zero, *reach = zero;
  for (int d = array->rank - 1; d >= 0; d--)
    {
      if (together && subscript_span (together, d) == 1)
        continue;
      struct extent e = extent_of (g->job, isl_set_copy (elements), d, NULL);
      struct expr *length = emit_let (c->block, "length", extent_count (e));
      struct expr *first
          = e.first->op == OP_CONST
                ? e.first
                : expr_select (expr_lt (zero, length), e.first, zero);
      buffer->stride[d] = emit_let (c->block, "stride", count);
      origin = checked (c, OP_ADD, origin, checked (c, OP_MUL, first, count));
      reach = checked (c, OP_ADD, reach,
                       checked (c, OP_MUL,
                                expr_add (expr_unary (OP_ABS, first), length),
                                count));
      count = checked (c, OP_MUL, count, length);
    }

  /* No sum on the way to an address may overflow.  */
  struct expr *size = expr_index (g->ir, type_bytes (buffer->element));
  checked (c, OP_MUL, reach, expr_times (size, 2));
  buffer->origin = emit_let (c->block, "origin", origin);
  buffer->bytes = checked (c, OP_MUL, count, size);
}

static void
lay_out_flat (struct generator *g, const struct array *array)
{
  struct buffer *buffer = &g->device->buffers[array->id];
  struct checked *c = &g->device->layout;
  struct interval span = interval_of (g->guard, c, array);
  struct expr *zero = expr_index (g->ir, 0),
              *exists = expr_lt (span.first, span.end);
  buffer->origin = emit_var (
      c->block, "origin",
      expr_select (exists,
                   wrapping (OP_SUB, span.first, expr_to_index (array->base)),
                   zero));
  buffer->bytes = emit_var (
      c->block, "bytes",
      expr_select (exists, wrapping (OP_SUB, span.end, span.first), zero));
  struct expr *skew = expr_with_int (OP_BIT_AND, buffer->origin,
                                     type_bytes (buffer->element) - 1);
  fail_if (c, expr_with_int (OP_NE, skew, 0));
}

static void
make_buffer (struct generator *g, const struct array *array,
             __isl_keep isl_map *together)
{
  struct buffer *buffer = &g->device->buffers[array->id];
  buffer->pointer
      = ir_new_var (g->ir, VAR_LOCAL, g->ir->pointer_type, array_name (array));
  buffer->element = element_type (array);
  if (buffer->element.kind == KIND_BOOL
      || buffer->element.kind == KIND_POINTER)
    buffer->element.kind = KIND_UNSIGNED;
  FOR_EACH (access, array->accesses)
    buffer->is_flat |= access->is_opaque;
  for (int d = 0; d < array->rank; d++)
    buffer->step[d] = 1;
  if (array_is_in_memory (array) && !buffer->is_flat)
    find_steps (g, array);
  if (buffer->is_flat)
    lay_out_flat (g, array);
  else
    lay_out_box (g, array, together);
}

static bool
is_one_at_a_time (const struct array *array, __isl_keep isl_map *together)
{
  for (int d = 0; d < array->rank; d++)
    if (subscript_span (together, d) != 1)
      return false;
  return true;
}

void
plan_scalars (struct generator *g)
{
  struct checked *c = &g->device->layout;
  struct expr *total = expr_index (g->ir, 0);
  FOR_EACH (array, g->scop->arrays)
    if (array->kind == ARRAY_SCALAR && job_ok (g->job))
      {
        struct liveness live = find_liveness (g->schedule, array);
        if (live.is_private && is_one_at_a_time (array, live.together))
          g->device->buffers[array->id].variable = array->base;
        else
          {
            make_buffer (g, array,
                         live.in_launch ? live.in_launch : live.together);
            total = checked (c, OP_ADD, total,
                             g->device->buffers[array->id].bytes);
          }
      }
  limit_scratch (g->scop, c, total);
}

const struct buffer *
buffer_of (struct generator *g, const struct array *array)
{
  const struct buffer *buffer = &g->device->buffers[array->id];
  if (!buffer->variable && !buffer->pointer)
    make_buffer (g, array, NULL);
  return buffer;
}

struct expr *
buffer_offset (const struct buffer *buffer, int rank,
               struct expr *const *coordinates)
{
  struct expr *number = expr_unary (OP_NEG, buffer->origin);
  for (int d = 0; d < rank; d++)
    if (buffer->stride[d])
      number = expr_add (number, expr_mul (coordinates[d], buffer->stride[d]));
  return expr_times (number, type_bytes (buffer->element));
}

/* Return the element at OFFSET in the buffer of ARRAY, as a value of TYPE.  */
static struct expr *
element_at (struct generator *g, const struct array *array, struct type type,
            struct expr *offset)
{
  const struct buffer *buffer = buffer_of (g, array);
  struct expr *load = expr_load (
      buffer->element, expr_add (buffer->pointer, offset), array->id + 1);
  if (same_type (type, load->type))
    return load;
  return type.kind == KIND_BOOL ? expr_with_int (OP_NE, load, 0)
                                : expr_typed (OP_BITCAST, type, load);
}

struct expr *
buffer_element (struct generator *g, const struct array *array,
                struct type type, struct expr *const *subscripts)
{
  const struct buffer *buffer = buffer_of (g, array);
  if (buffer->variable)
    return buffer->variable;
  struct expr *coordinates[MAX_RANK];
  for (int d = 0; d < array->rank; d++)
    coordinates[d]
        = buffer->step[d] > 1 ? expr_divide_exactly (
              expr_plus (subscripts[d], -buffer->phase[d]), buffer->step[d])
                              : subscripts[d];
  return element_at (g, array, type,
                     buffer_offset (buffer, array->rank, coordinates));
}

struct stmt *
emit_store (stmt_vec *block, struct expr *element, struct expr *value)
{
  if (element->op == OP_VAR || element->op == OP_LOAD)
    return emit_assign (block, element, value);
  struct expr *load = element->arg[0];
  return emit_assign (
      block, load,
      expr_typed (element->op == OP_NE ? OP_CONVERT : OP_BITCAST, load->type,
                  value));
}

/* Set SUBSCRIPTS to those of ACCESS in the instance that has COUNTERS.  */
static void
find_subscripts (struct generator *g, const struct access *access,
                 struct expr *const *counters, struct expr **subscripts)
{
  int of_row = access->row ? access->row->array->rank : 0;
  if (access->row)
    find_subscripts (g, access->row, counters, subscripts);
  for (int d = of_row; d < access->array->rank; d++)
    subscripts[d]
        = instantiate (g, access->stmt,
                       poly_to_expr (access->subscript[d - of_row]), counters);
}

/* Whether the reference of ACCESS lacks an extent in any arm of its statement.
   They all get the same code.  */
static bool
may_leave_buffer (const struct access *access)
{
  FOR_EACH (other, access->stmt->accesses)
    if (other->ref == access->ref && lacks_extent (other))
      return true;
  return false;
}

/* Return how many bytes into its flat buffer ACCESS is, in the instance that
   has COUNTERS.  */
static struct expr *
flat_offset (struct generator *g, const struct access *access,
             struct expr *const *counters)
{
  const struct buffer *buffer = &g->device->buffers[access->array->id];
  struct expr *offset
      = instantiate (g, access->stmt, poly_to_expr (access->offset), counters);
  if (!may_leave_buffer (access))
    return expr_sub (offset, buffer->origin);
  struct type word = scalar_type (KIND_UNSIGNED, 64);
  offset = wrapping (OP_SUB, offset, buffer->origin);
  return expr_select (expr_lt (expr_convert (word, offset),
                               expr_convert (word, buffer->bytes)),
                      offset, give_up (g->ir, INDEX_TYPE));
}

struct expr *
device_element (struct generator *g, const struct access *access,
                struct expr *const *counters)
{
  const struct device *device = g->device;
  const struct array *array = access->array;
  for (int i = 0; i < device->stand_ins.n; i++)
    {
      const struct stand_in *s = &device->stand_ins.at[i];
      if (s->access->array == array && s->access->ref == access->ref
          && (s->is_held || s->access == access))
        return s->value;
    }

  const struct buffer *buffer = buffer_of (g, array);
  if (buffer->is_flat)
    return element_at (g, array, access->ref->type,
                       flat_offset (g, access, counters));
  struct expr *subscripts[MAX_RANK];
  find_subscripts (g, access, counters, subscripts);
  return buffer_element (g, array, access->ref->type, subscripts);
}

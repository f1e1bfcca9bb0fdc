/* Tiles with halos.

   A group loads into local memory the box around all that it reads of an
   array, if that box has a fixed size.  For the rest of the launch the tile
   takes the place of the array's buffer.  */

#include "codegen/device/offload.h"

#include <isl/fixed_box.h>

enum
{
  /* A tile pays if it is at most so many times as large as the group's.  */
  MAX_GROWTH = 4
};

/* SIZE elements from FIRST in each dimension of the array of HALO.  */
struct box
{
  struct generator *g;
  const struct work_group *group;
  struct halo halo;
  struct expr *first[MAX_RANK];
  int64_t size[MAX_RANK];

  /* The extents of the array's own buffer.  */
  struct extent extent[MAX_RANK];
};

/* Return { Array[subscripts] }: what the group of PLACE reads of ARRAY.  */
static __isl_give isl_set *
read_by_group (struct generator *g, struct place place,
               const struct array *array)
{
  const struct work_group *group = place.group;
  for (int k = 0; k < group->n_axes; k++)
    {
      const struct grid_axis *axis = &group->launch->axis[k];
      place.instances = own_union_set (
          g->job, instances_among (&place, axis->position,
                                   values_from (g->job, group->origin[k],
                                                group_span (axis))));
    }
  isl_set *all = NULL;
  FOR_EACH (read, array->accesses)
    if (read->stmt->id < g->scop->statements.n)
      all = all ? isl_set_union (all, touched_at (read, &place))
                : touched_at (read, &place);
  return isl_set_coalesce (all);
}

/* Set the corner and the sizes of BOX to those around ELEMENTS.  Return how
   many it has, or 0 if that is not fixed or is more than MOST.  */
static int64_t
enclose (struct box *box, __isl_take isl_set *elements, int64_t most)
{
  struct job *job = box->g->job;
  isl_fixed_box *hull = isl_set_get_simple_fixed_box_hull (elements);
  isl_multi_aff *corner = isl_fixed_box_get_offset (hull);
  isl_multi_val *sizes = isl_fixed_box_get_size (hull);
  int64_t count = isl_fixed_box_is_valid (hull) == isl_bool_true;
  for (int d = 0; count && d < box->halo.array->rank; d++)
    if (take_integer (isl_multi_val_get_at (sizes, d), &box->size[d])
        && box->size[d] > 0 && box->size[d] <= most / count)
      {
        count *= box->size[d];
        isl_set *value = isl_set_from_pw_aff (
            isl_pw_aff_from_aff (isl_multi_aff_get_at (corner, d)));
        struct extent e = extent_of (job, value, 0, NULL);
        box->first[d] = e.first;
        count *= expr_is (e.exists, true)
                 && expr_collect (e.first) == expr_collect (e.last);
      }
    else
      count = 0;
  isl_multi_val_free (sizes);
  isl_multi_aff_free (corner);
  isl_fixed_box_free (hull);
  isl_set_free (elements);
  return count;
}

/* Give BOX the layout of its halo, which has COUNT elements like those of
   GLOBAL.  Emit into BLOCK where it lies.  */
static void
lay_out (struct box *box, stmt_vec *block, const struct buffer *global,
         int64_t count)
{
  struct generator *g = box->g;
  const struct array *array = box->halo.array;
  struct buffer *tile = &box->halo.buffer;
  *tile = (struct buffer){ .pointer = new_buffer (
                               g->ir, "tile",
                               (int)count * type_bytes (global->element)),
                           .element = global->element,
                           .origin = expr_index (g->ir, 0) };
  int64_t stride = 1;
  for (int d = array->rank - 1; d >= 0; stride *= box->size[d--])
    {
      box->first[d] = emit_let (block, "corner", box->first[d]);
      box->extent[d]
          = extent_of (g->job, elements_touched (g, array, NULL), d, NULL);
      tile->step[d] = 1;
      tile->stride[d] = expr_index (g->ir, stride);
      tile->origin
          = expr_add (tile->origin, expr_times (box->first[d], stride));
    }
}

/* Return whether the buffer has the subscripts FIRST to LAST in dimension D.
 */
static struct expr *
is_within (const struct box *box, int d, struct expr *first, struct expr *last)
{
  const struct extent *e = &box->extent[d];
  return expr_and (e->exists, expr_and (expr_le (e->first, first),
                                        expr_le (last, e->last)));
}

static struct expr *
element_in (const struct buffer *buffer, int rank,
            struct expr *const *subscripts, int group)
{
  return expr_load (
      buffer->element,
      expr_add (buffer->pointer, buffer_offset (buffer, rank, subscripts)),
      group);
}

/* Emit into BLOCK the filling of BOX from dimension D on, at the SUBSCRIPTS
   before that.  The work-items share out the last dimensions, by their axes.
   Unless it IS_WHOLE, some of it may lie outside the buffer.  */
static void
emit_fill (const struct box *box, stmt_vec *block, int d,
           struct expr **subscripts, bool is_whole)
{
  struct ir *ir = box->g->ir;
  const struct array *array = box->halo.array;
  if (d == array->rank)
    {
      emit_assign (block, element_in (&box->halo.buffer, d, subscripts, 0),
                   element_in (&box->g->device->buffers[array->id], d,
                               subscripts, array->id + 1));
      return;
    }
  int k = array->rank - 1 - d;
  bool is_shared = k < box->group->n_axes;
  int items = is_shared ? box->group->launch->axis[k].items : 1;
  struct expr *round = new_index (ir, "round");
  struct expr *offset
      = is_shared ? expr_add (box->group->item[k], round) : round;
  struct stmt *loop = emit_for (block, round, expr_index (ir, 0),
                                expr_index (ir, box->size[d] - 1));
  loop->ranges.at[0].step = items;
  loop->unroll = is_whole ? (int)box->size[d] : 1;
  subscripts[d] = expr_add (box->first[d], offset);

  /* Only the last round may go too far.  */
  struct expr *test
      = expr_or (expr_with_int (OP_LE, round, box->size[d] - items),
                 expr_with_int (OP_LT, offset, box->size[d]));
  if (!is_whole)
    test = expr_and (test, is_within (box, d, subscripts[d], subscripts[d]));
  emit_fill (box, emit_if (&loop->body, test), d + 1, subscripts, is_whole);
}

static void
emit_fills (const struct box *box, stmt_vec *block)
{
  struct expr *is_whole = expr_bool (box->g->ir, true), *subscripts[MAX_RANK];
  for (int d = 0; d < box->halo.array->rank; d++)
    is_whole = expr_and (
        is_whole, is_within (box, d, box->first[d],
                             expr_plus (box->first[d], box->size[d] - 1)));
  struct stmt *choice = emit_with_value (block, STMT_IF, is_whole);
  emit_fill (box, &choice->body, 0, subscripts, true);
  emit_fill (box, &choice->otherwise, 0, subscripts, false);
}

/* Whether BUFFER, which is that of ARRAY, has an element for each subscript.
 */
static bool
is_dense (const struct buffer *buffer, const struct array *array)
{
  for (int d = 0; d < array->rank; d++)
    if (buffer->step[d] > 1)
      return false;
  return !buffer->is_flat;
}

halo_vec
emit_halos (struct generator *g, const struct place *place)
{
  const struct work_group *group = place->group;
  halo_vec halos = { 0 };
  int64_t room = MAX_LOCAL_BYTES, most = MAX_GROWTH;
  for (int k = 0; k < group->n_axes; k++)
    most *= group_span (&group->launch->axis[k]);
  FOR_EACH (array, group->launch->windows)
    {
      const struct buffer *global = buffer_of (g, array);
      struct box box = { .g = g, .group = group, .halo.array = array };
      int size = type_bytes (global->element);
      int64_t count = is_dense (global, array) && array->rank >= group->n_axes
                          ? enclose (&box, read_by_group (g, *place, array),
                                     most < room / size ? most : room / size)
                          : 0;
      if (count == 0 || !job_ok (g->job))
        continue;
      room -= count * size;
      lay_out (&box, place->block, global, count);
      emit_fills (&box, place->block);
      VEC_PUSH (g->job->arena, halos, box.halo);
    }
  if (halos.n > 0)
    emit (g->ir, place->block, STMT_SYNCHRONISE);
  return halos;
}

void
swap_halos (struct generator *g, halo_vec *halos)
{
  for (struct halo *halo = halos->at; halo < halos->at + halos->n; halo++)
    {
      struct buffer *buffer = &g->device->buffers[halo->array->id],
                    old = *buffer;
      *buffer = halo->buffer;
      halo->buffer = old;
    }
}

/* Code for one tile of a loop whose operands go through local memory.

   The group loads them, waits, computes, and waits again.  The loops around
   that are the same for all of its work-items, so each meets both barriers. */

#include "scan/ast.h"
#include "codegen/device/offload.h"

/* One tile along each of the axes AXIS_X, AXIS_Y and AXIS_LOOP.  */
struct tiling
{
  struct generator *g;
  const struct work_group *group;
  isl_union_pw_aff *position[AXIS_LOOP + 1];
  struct expr *origin[AXIS_LOOP + 1];
  int size[AXIS_LOOP + 1];

  struct expr *step; /* The place within the tile along AXIS_LOOP.  */

  /* When the tile is FULL, and the test for that unless it is too complex.  */
  isl_set *full;
  struct expr *is_full;
};

static isl_bool
has_no_tiles (__isl_keep isl_schedule_node *node, void *data)
{
  (void)data;
  const struct mark *mark
      = isl_schedule_node_get_type (node) == isl_schedule_node_mark
            ? mark_of_node (node)
            : NULL;
  return isl_bool_ok (!mark || mark->local_tiles.n == 0);
}

bool
has_local_tiles (__isl_keep isl_schedule_node *node)
{
  return isl_schedule_node_every_descendant (node, has_no_tiles, NULL)
         == isl_bool_false;
}

static __isl_give isl_set *
tile_values (const struct tiling *t, int axis)
{
  return values_from (t->g->job, t->origin[axis], t->size[axis]);
}

/* Return the element of TILE, in MEMORY, that is OFFSETS along each axis.  */
static struct expr *
tile_element (const struct local_tile *tile, struct expr *memory,
              struct expr *const *offsets)
{
  struct type type = tile->access->ref->type;
  for (const struct tile_dim *d = tile->dim; d < tile->dim + tile->n_dims; d++)
    memory = expr_add (
        memory,
        expr_times (offsets[d->axis], (int64_t)d->stride * type_bytes (type)));
  return expr_load (type, memory, 0);
}

struct load
{
  struct generator *g;
  const struct access *access;
  struct expr *target;
};

static void
load_element (const struct scanner *self, stmt_vec *block, void *user,
              struct expr *const *subscripts)
{
  const struct load *load = self->data;
  (void)user;
  emit_assign (block, load->target,
               buffer_element (load->g, load->access->array,
                               load->target->type, subscripts));
}

/* Return the number of a work-item of GROUP, and set *ITEMS to how many there
   are.  */
static struct expr *
item_number (const struct work_group *group, int *items)
{
  struct expr *item = expr_index (group->item[0]->ir, 0);
  *items = 1;
  for (int k = 0; k < group->n_axes; k++)
    {
      item = expr_add (item, expr_times (group->item[k], *items));
      *items *= group->launch->axis[k].items;
    }
  return item;
}

/* Emit at PLACE the filling of MEMORY with TILE.  The work-items take its rows
   in rounds, and skip the elements that no instance reads.  */
static void
emit_fill (const struct tiling *t, const struct local_tile *tile,
           struct expr *memory, struct place place, bool is_full)
{
  struct generator *g = t->g;
  int items, width = tile->dim[0].size,
             height = tile->n_dims > 1 ? tile->dim[1].size : 1;
  struct expr *item = item_number (t->group, &items);
  int rows = items / width;
  struct expr *round = new_index (g->ir, "round"), *offsets[AXIS_LOOP + 1];
  struct expr *along[] = { expr_with_int (OP_BIT_AND, item, width - 1),
                           expr_with_int (OP_FLOOR_DIV, item, width) };
  for (int d = 0; d < LENGTH (along); d++)
    along[d] = emit_var (place.block, "offset", along[d]);
  if (height < rows)
    place.block
        = emit_if (place.block, expr_with_int (OP_LT, along[1], height));
  struct stmt *loop = emit_for (place.block, round, expr_index (g->ir, 0),
                                expr_index (g->ir, height - 1));
  loop->ranges.at[0].step = rows;
  loop->unroll = is_full ? height : 1;
  along[1] = expr_add (along[1], round);
  place.block = &loop->body;
  for (int k = 0; k < LENGTH (along) && k < tile->n_dims; k++)
    {
      const struct tile_dim *d = &tile->dim[k];
      const char *name
          = tile->access->stmt->loops[d->counter]->counter->var->name;
      offsets[d->axis] = along[k];
      place = place_at (g, place, t->position[d->axis],
                        emit_var (place.block, name,
                                  expr_add (t->origin[d->axis], along[k])),
                        tile_values (t, d->axis));
    }
  struct load load = { g, tile->access, tile_element (tile, memory, offsets) };
  scan_set (
      &(struct scanner){ .emit = load_element, .job = g->job, .data = &load },
      place.block, touched_at (tile->access, &place), place.context);
}

/* Emit into the block of PLACE a test for a full tile, and set CASES to the
   places for that and for any other.  The first has no block if T can't tell.
 */
static void
emit_choice (const struct tiling *t, const struct place *place,
             struct place *cases)
{
  cases[0] = cases[1] = *place;
  cases[0].block = NULL;
  if (!t->is_full)
    return;
  struct stmt *choice = emit_with_value (place->block, STMT_IF, t->is_full);
  cases[0].block = &choice->body;
  cases[0].context = t->full;
  cases[1].block = &choice->otherwise;
}

/* Give the tiles of MARK their memory, fill that at PLACE, and have their
   accesses use it.  */
static void
stage (const struct tiling *t, const struct mark *mark,
       const struct place *place)
{
  struct generator *g = t->g;
  struct place cases[2];
  emit_choice (t, place, cases);
  struct expr *offsets[AXIS_LOOP + 1] = { [AXIS_LOOP] = t->step };
  for (int k = 0; k < t->group->n_axes; k++)
    offsets[k] = t->group->item[k];
  FOR_EACH (tile, mark->local_tiles)
    {
      struct expr *memory = new_buffer (
          g->ir, "tile",
          tile_elements (tile) * type_bytes (tile->access->ref->type));
      for (int k = !t->is_full; k < LENGTH (cases); k++)
        emit_fill (t, tile, memory, cases[k], k == 0);
      VEC_PUSH (g->job->arena, g->device->stand_ins,
                (struct stand_in){ tile->access,
                                   tile_element (tile, memory, offsets),
                                   false });
    }
}

/* Return the parameters for which each statement of PLACE has an instance at
   every point of the tile.  */
static __isl_give isl_set *
full_tiles (const struct tiling *t, const struct place *place)
{
  isl_set *box = tile_values (t, AXIS_LOOP);
  isl_union_map *points = isl_union_map_from_union_pw_aff (
      isl_union_pw_aff_copy (t->position[AXIS_LOOP]));
  for (int k = 0; k < t->group->n_axes; k++)
    {
      box = isl_set_flat_product (box, tile_values (t, k));
      points = isl_union_map_flat_range_product (
          points, isl_union_map_from_union_pw_aff (
                      isl_union_pw_aff_copy (t->position[k])));
    }
  points = isl_union_map_intersect_domain (
      points, isl_union_set_copy (place->instances));
  isl_map_list *list = isl_union_map_get_map_list (points);
  isl_union_map_free (points);

  isl_set *full = isl_set_copy (place->context);
  for (int k = 0; k < isl_map_list_size (list); k++)
    full = isl_set_subtract (
        full, isl_set_params (isl_set_subtract (
                  isl_set_copy (box),
                  isl_map_range (isl_map_list_get_at (list, k)))));
  isl_map_list_free (list);
  isl_set_free (box);
  return tidy_set (full);
}

/* Emit at PLACE the loop BAND, for the steps from FIRST to LAST of the tile.
 */
static struct stmt *
emit_steps (const struct tiling *t, __isl_keep isl_schedule_node *band,
            const char *name, struct expr *first, struct expr *last,
            struct place place)
{
  struct stmt *loop = emit_for (place.block, t->step, first, last);
  place.block = &loop->body;
  struct expr *counter
      = emit_var (place.block, name, expr_add (t->origin[AXIS_LOOP], t->step));
  place = place_at (t->g, place, t->position[AXIS_LOOP], counter,
                    tile_values (t, AXIS_LOOP));
  isl_schedule_node *body = isl_schedule_node_get_child (band, 0);
  emit_subtree (t->g, body, &place);
  isl_schedule_node_free (body);
  return loop;
}

/* Emit the loop BAND within the tile.  A full one needs no tests, and is
   unrolled.  PoCL would crash on a choice of loops between barriers.  */
static void
emit_computation (const struct tiling *t, __isl_keep isl_schedule_node *band,
                  const char *name, const struct place *place)
{
  struct job *job = t->g->job;
  struct expr *origin = t->origin[AXIS_LOOP], *first = expr_index (job->ir, 0),
              *last = expr_index (job->ir, t->size[AXIS_LOOP] - 1);
  struct place cases[2];
  emit_choice (t, place, cases);
  if (t->is_full)
    emit_steps (t, band, name, first, last, cases[0])->unroll
        = t->size[AXIS_LOOP];
  struct extent e = extent_of (job, band_values (band, place->instances), 0,
                               place->context);
  emit_steps (t, band, name, expr_max (expr_sub (e.first, origin), first),
              expr_min (expr_sub (e.last, origin), last), cases[1]);
}

void
emit_local_tiles (struct generator *g, __isl_keep isl_schedule_node *band,
                  const struct mark *mark, const struct place *place)
{
  struct job *job = g->job;
  isl_schedule_node *points
      = isl_schedule_node_grandchild (isl_schedule_node_copy (band), 0, 0);
  struct tiling t
      = { .g = g, .group = place->group, .step = new_index (g->ir, "step") };
  for (int k = 0; k < t.group->n_axes; k++)
    {
      const struct grid_axis *axis = &t.group->launch->axis[k];
      t.position[k] = axis->position;
      t.origin[k] = t.group->origin[k];
      t.size[k] = axis->items * axis->results;
    }

  /* isl learns how the number of the tile and its origin are related.  */
  struct expr *number = place->counters[place->depth - 1];
  t.position[AXIS_LOOP] = own_union_pw_aff (job, band_position (points));
  t.size[AXIS_LOOP] = mark->size;
  t.origin[AXIS_LOOP]
      = emit_var (place->block, "origin", expr_times (number, mark->size));
  struct place inner = *place;
  isl_aff *scaled = isl_aff_scale_val (
      aff_of_param (job, isl_space_set_alloc (job->ctx, 0, 0), number),
      isl_val_int_from_si (job->ctx, mark->size));
  isl_set *link = isl_set_params (isl_pw_aff_eq_set (
      isl_pw_aff_from_aff (scaled),
      isl_pw_aff_from_aff (aff_of_param (
          job, isl_space_set_alloc (job->ctx, 0, 0), t.origin[AXIS_LOOP]))));
  inner.context
      = own_set (job, isl_set_intersect (isl_set_copy (place->context), link));

  t.full = own_set (job, full_tiles (&t, &inner));
  if (isl_set_n_basic_set (t.full) == 1 && !set_has_divisions (t.full))
    t.is_full
        = emit_let (inner.block, "is_full",
                    condition_of (job, isl_set_copy (t.full), inner.context));

  int others = g->device->stand_ins.n;
  stage (&t, mark, &inner);
  emit (g->ir, inner.block, STMT_SYNCHRONISE);
  emit_computation (&t, points, mark->name, &inner);
  emit (g->ir, inner.block, STMT_SYNCHRONISE);
  g->device->stand_ins.n = others;
  isl_schedule_node_free (points);
}

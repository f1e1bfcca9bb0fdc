/* Code for the copy statements of a product.

   A panel holds, for each update in turn, each operand's values for one
   tile's width of its side.  Past the end of the side it repeats the last
   value, so that partial tiles can run the same code as full ones.  Where
   the rows are ragged, it has room for the box around their updates, and holds
   only those that exist.  */

#include "scan/extent.h"
#include "codegen/scratch.h"
#include "schedule/gain.h"

enum
{
  MAX_UNROLLED_COPIES = 32
};

struct packer
{
  struct generator *g;
  const struct side *side;
  const struct statement *stmt;
  struct panels *panels;
  struct extent extent[MAX_DEPTH];
  struct expr *counters[MAX_DEPTH];

  /* Whether there is anything to pack for some POINT within the extents.  */
  struct expr *is_present, *point[MAX_DEPTH];
};

static bool
has_test (const struct side *side)
{
  return side->product->test && side == &side->product->side[ROWS];
}

/* Return whether there is anything to pack at the counters of K.  */
static struct expr *
is_present (const struct packer *k)
{
  return expr_replace_all (k->is_present, k->stmt->depth, k->point,
                           k->counters);
}

static void
request_panels (struct generator *g, const struct side *side,
                struct panels *panels, bool is_private, bool is_kept)
{
  const struct product *p = side->product;
  if (!panels->buffer || panels->is_kept || is_kept)
    panels->buffer
        = ir_new_var (g->ir, VAR_LOCAL, g->ir->pointer_type, "panels");
  panels->is_kept = is_kept;

  expr_vec factors = { 0 };
  VEC_PUSH (g->job->arena, factors,
            expr_index (g->ir, (side->bytes + side->width - 1) / side->width));
  FOR_EACH_BIT (d, p->reduced | 1u << side->dim)
    {
      struct expr *count = extent_count (
          extent_of (g->job, isl_set_copy (p->stmt->domain), d, NULL));
      if (d == side->dim)
        count = expr_with_int (
            OP_MIN, expr_plus (count, 2 * (int64_t)side->width), side->block);
      else if (d == first_of (p->reduced))
        count = expr_with_int (OP_MIN, count, p->depth_block);
      VEC_PUSH (g->job->arena, factors, count);
    }
  /* Only the first loop over the updates is blocked.  */
  request_memory (g, (struct request){ panels->buffer, factors, is_private,
                                       !is_single (p->reduced) });
}

/* Open in *BLOCK the loops over the updates.  Return the number of one.  */
static struct expr *
open_updates (struct packer *k, stmt_vec **block)
{
  struct expr *number = expr_index (k->g->ir, 0);
  FOR_EACH_BIT (d, k->side->product->reduced)
    {
      struct extent e = k->extent[d];
      k->counters[d]
          = new_index (k->g->ir, k->stmt->loops[d]->counter->var->name);
      *block = &emit_for (*block, k->counters[d], e.first, e.last)->body;
      number = expr_add (
          expr_mul (number, expr_plus (expr_sub (e.last, e.first), 1)),
          expr_sub (k->counters[d], e.first));
    }
  return number;
}

/* Return the place for a value of TYPE that is OFFSET bytes into SET.  */
static struct expr *
slot_in (const struct packer *k, struct type type, struct expr *set,
         struct expr *offset)
{
  return expr_load (
      type,
      expr_add (k->panels->buffer,
                expr_add (expr_times (set, k->side->bytes), offset)),
      scratch_group (k->g, (int)(k->panels - k->g->panels)));
}

/* Emit the copies for one LANE of SET, the operands of one update.  They are
   evaluated only if the lane IS_NEEDED.  */
static void
emit_operands (struct packer *k, stmt_vec *block, struct expr *set,
               struct expr *lane, struct expr *is_needed)
{
  const struct side *side = k->side;
  for (int i = 0; i < side->operands.n; i++)
    {
      struct expr *operand = side->operands.at[i];
      if (operand == side->product->test)
        continue;
      struct type type = operand->type;
      struct expr *offset = expr_plus (expr_times (lane, type_bytes (type)),
                                       operand_offset (side, i));
      struct expr *value = expr_select (
          is_needed, instantiate (k->g, k->stmt, operand, k->counters),
          expr_zero (k->g->ir, type));
      emit_assign (block, slot_in (k, type, set, offset), value)->origin
          = k->stmt->origin;
    }
}

/* Emit the loop across one panel, that of TILE, for one UPDATE.  */
static struct stmt *
emit_copies (struct packer *k, stmt_vec *block, struct expr *tile,
             struct expr *update, bool is_partial)
{
  struct generator *g = k->g;
  const struct side *side = k->side;
  const struct product *p = side->product;
  struct type type = test_bits_type (p);
  struct expr *bits = has_test (side)
                          ? emit_var (block, "bits", expr_zero (g->ir, type))
                          : NULL;
  if (!bits)
    block = emit_if (block, is_present (k));
  struct expr *lane = new_index (g->ir, "lane");
  struct stmt *loop = emit_for (block, lane, expr_index (g->ir, 0),
                                expr_index (g->ir, side->width - 1));
  struct expr *at = expr_add (
      expr_plus (expr_times (tile, side->width), side->origin), lane);
  struct extent e = k->extent[side->dim];
  k->counters[side->dim]
      = is_partial ? expr_min (expr_max (at, e.first), e.last) : at;

  struct expr *set = expr_add (
      expr_mul (expr_sub (tile, k->panels->first), k->panels->updates),
      update);
  struct expr *is_needed = expr_bool (g->ir, true);
  if (bits)
    {
      is_needed = emit_var (
          &loop->body, "needed",
          expr_and (is_present (k),
                    instantiate (g, k->stmt, p->test, k->counters)));
      struct expr *bit
          = expr_binary (OP_SHL, expr_convert (type, is_needed), lane);
      emit_assign (&loop->body, bits, expr_binary (OP_BIT_OR, bits, bit));
      struct expr *offset
          = expr_index (g->ir, operand_offset (side, side->operands.n - 1));
      emit_assign (block, slot_in (k, type, set, offset), bits);
    }
  emit_operands (k, &loop->body, set, lane, is_needed);
  return loop;
}

/* Emit the panels of the tiles from FIRST to LAST, in the order of memory.  */
static void
emit_full_panels (struct packer *k, stmt_vec *block, struct expr *first,
                  struct expr *last)
{
  struct expr *tile = new_index (k->g->ir, "panel");
  bool by_updates = k->side->is_contiguous;
  if (!by_updates)
    block = &emit_for (block, tile, first, last)->body;
  struct expr *update = open_updates (k, &block);
  if (by_updates)
    block = &emit_for (block, tile, first, last)->body;

  struct stmt *loop = emit_copies (k, block, tile, update, false);
  if (by_updates && k->side->width % k->side->product->lanes == 0
      && !has_test (k->side))
    loop->simd = SIMD_INDEPENDENT;
  else if (k->side->width * k->side->operands.n <= MAX_UNROLLED_COPIES)
    loop->unroll = k->side->width;
}

/* Return the tile of SIDE that holds the value AT plus OFFSET.  */
static struct expr *
tile_of (const struct side *side, struct expr *at, int offset)
{
  return expr_with_int (OP_FLOOR_DIV, expr_plus (at, offset - side->origin),
                        side->width);
}

/* Return an interval around the values of counter DIM in ELEMENTS, at PLACE.
   It has no divisions, so that its extent is exact.  */
static __isl_give isl_set *
interval_around (__isl_keep isl_set *elements, int dim,
                 const struct place *place)
{
  unsigned all = (1u << isl_set_dim (elements, isl_dim_set)) - 1;
  isl_set *values = isl_set_remove_divs (
      eliminate_dims (isl_set_copy (elements), all & ~(1u << dim)));
  values = isl_set_remove_divs (
      isl_set_gist_params (values, isl_set_copy (place->context)));
  return isl_set_reset_tuple_id (
      isl_set_from_basic_set (isl_set_simple_hull (values)));
}

/* Give K the extent of counter DIM of ELEMENTS, and return its interval.  It
   stays within the statement's own, for which the buffer has room.  */
static __isl_give isl_set *
measure_counter (struct packer *k, __isl_keep isl_set *elements, int dim,
                 const struct place *place)
{
  struct job *job = k->g->job;
  isl_set *interval = interval_around (elements, dim, place);
  struct extent e = extent_of (job, isl_set_copy (interval), dim, NULL),
                most
                = extent_of (job, isl_set_copy (k->stmt->domain), dim, NULL);
  e.exists = expr_and (e.exists, most.exists);
  e.first = expr_max (e.first, most.first);
  e.last = expr_min (e.last, most.last);
  k->extent[dim] = emit_extent (place->block, e);
  return interval;
}

/* Give K the extents of a box around ELEMENTS, and return that.  The lanes
   take the updates of the rows, since a tile goes through both in step.  */
static __isl_give isl_set *
measure_box (struct packer *k, __isl_keep isl_set *elements,
             const struct place *place)
{
  struct panels *rows = &k->g->panels[ROWS];
  isl_set *updates = NULL;
  FOR_EACH_BIT (d, k->side->product->reduced)
    if (k->panels == rows)
      {
        isl_set *interval = measure_counter (k, elements, d, place);
        updates = updates ? isl_set_intersect (updates, interval) : interval;
        rows->extent[d] = k->extent[d];
      }
    else
      k->extent[d] = rows->extent[d];
  if (k->panels == rows)
    rows->box = own_set (k->g->job, updates);
  return isl_set_intersect (
      isl_set_copy (rows->box),
      measure_counter (k, elements, k->side->dim, place));
}

/* Have K go through a box around ELEMENTS, which are those of a ragged
   product, and pack only them.  Return the counters that have extents.  */
static unsigned
skip_absent (struct packer *k, __isl_keep isl_set *elements,
             const struct place *place)
{
  struct job *job = k->g->job;
  unsigned dims = k->side->product->reduced | 1u << k->side->dim,
           all = (1u << k->stmt->depth) - 1;
  isl_set *present = isl_set_reset_tuple_id (
      eliminate_dims (isl_set_copy (elements), all & ~dims));
  present = isl_set_gist (
      present, isl_set_intersect_params (measure_box (k, elements, place),
                                         isl_set_copy (place->context)));
  if (!has_test (k->side)
      && isl_set_involves_dims (present, isl_dim_set, k->side->dim, 1))
    decline (job, REASON_SUBSCRIPT, NO_ORIGIN);
  FOR_EACH_BIT (d, dims)
    {
      k->point[d] = new_index (k->g->ir, "point");
      present = fix_to_param (job, present, d, k->point[d]);
    }
  k->is_present = condition_of (job, isl_set_params (present), NULL);
  return dims;
}

/* Whether the loops around may well pack the same for SIDE again, as they do
   a filter for each row of an image, and nothing changes it in between.  */
static bool
is_repeated (const struct side *side)
{
  const struct product *p = side->product;
  unsigned all = (1u << p->stmt->depth) - 1;
  if (side != &p->side[LANES]
      || !(all & ~(side->dims | side->unused_dims | p->reduced)))
    return false;
  FOR_EACH (access, p->stmt->accesses)
    FOR_EACH (operand, side->operands)
      if (access->array->is_written && expr_contains (operand, access->ref))
        return false;
  return true;
}

/* Return a block within BLOCK that runs unless the buffer of K already has
   what it is to get at PLACE.  */
static stmt_vec *
unless_packed (const struct packer *k, stmt_vec *block,
               const struct place *place)
{
  struct ir *ir = k->g->ir;
  expr_vec key = { 0 };
  FOR_EACH_BIT (d, k->side->dims | k->side->product->reduced)
    {
      expr_vec_add (&key, k->extent[d].first);
      expr_vec_add (&key, k->extent[d].last);
    }
  for (int d = 0; d < place->depth; d++)
    if (expr_contains (k->is_present, place->counters[d]))
      expr_vec_add (&key, place->counters[d]);

  stmt_vec *start = place->in_task ? place->task_start : k->g->guard->passed;
  struct expr *is_empty = emit_var (start, "empty", expr_bool (ir, true));
  struct stmt *choice = emit_with_value (block, STMT_IF, is_empty);
  emit_assign (&choice->body, is_empty, expr_bool (ir, false));
  FOR_EACH (value, key)
    if (value->op != OP_CONST)
      {
        struct expr *old = emit_var (start, "packed", expr_index (ir, 0));
        choice->value
            = expr_or (choice->value, expr_binary (OP_NE, old, value));
        emit_assign (&choice->body, old, value);
      }
  return &choice->body;
}

void
emit_pack (struct generator *g, __isl_keep isl_set *elements,
           const struct place *place)
{
  const struct side *side = side_of_copy (isl_set_get_space (elements));
  if (!side || (set_has_divisions (elements) && !side->product->is_ragged))
    {
      decline (g->job, REASON_SUBSCRIPT, NO_ORIGIN);
      return;
    }
  const struct product *p = side->product;
  struct packer k = { .g = g,
                      .side = side,
                      .stmt = p->stmt,
                      .panels = &g->panels[side - p->side],
                      .is_present = expr_bool (g->ir, true) };
  request_panels (g, side, k.panels, place->in_task, is_repeated (side));

  /* The schedule's copy statement knows nothing of the bounds of a task.  */
  if (place->in_task)
    elements = own_set (
        g->job,
        isl_set_intersect (
            isl_set_reset_tuple_id (isl_set_copy (elements)),
            isl_set_reset_tuple_id (eliminate_dims (
                isl_set_from_union_set (isl_union_set_copy (place->instances)),
                side->unused_dims))));

  stmt_vec *block = place->block;
  struct expr *exists = expr_bool (g->ir, true),
              *updates = expr_index (g->ir, 1);
  unsigned measured = p->is_ragged ? skip_absent (&k, elements, place) : 0;
  FOR_EACH_BIT (d, side->dims | p->reduced)
    {
      if (!(measured >> d & 1))
        k.extent[d]
            = emit_extent (block, extent_of (g->job, isl_set_copy (elements),
                                             d, place->context));
      k.counters[d] = k.extent[d].first;
      exists = expr_and (exists, k.extent[d].exists);
      if (p->reduced >> d & 1)
        updates = expr_mul (updates, extent_count (k.extent[d]));
    }
  struct extent e = k.extent[side->dim];
  k.panels->updates = emit_let (block, "updates", updates);
  k.panels->first = emit_let (block, "first", tile_of (side, e.first, 0));

  block = emit_if (block, exists);
  if (k.panels->is_kept)
    block = unless_packed (&k, block, place);
  struct expr *first_full
      = emit_let (block, "first", tile_of (side, e.first, side->width - 1));
  struct expr *last_full
      = emit_let (block, "last", tile_of (side, e.last, 1 - side->width));
  emit_full_panels (&k, block, first_full, last_full);

  struct expr *tile = new_index (g->ir, "panel");
  block = &emit_for (block, tile, k.panels->first, tile_of (side, e.last, 0))
               ->body;
  block = emit_if (
      block, expr_or (expr_lt (tile, first_full), expr_lt (last_full, tile)));
  struct expr *update = open_updates (&k, &block);
  emit_copies (&k, block, tile, update, true);
}

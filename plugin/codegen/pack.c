/* Code for the copy statements of a product.

   A panel holds, for each update in turn, each operand's values for one
   tile's width of its side.  Past the end of the side it repeats the last
   value, so that partial tiles can run the same code as full ones.  */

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
};

static bool
has_test (const struct side *side)
{
  return side->product->test && side == &side->product->side[ROWS];
}

static void
request_panels (struct generator *g, const struct side *side,
                struct panels *panels, bool is_private)
{
  const struct product *p = side->product;
  if (!panels->buffer)
    panels->buffer
        = ir_new_var (g->ir, VAR_LOCAL, g->ir->pointer_type, "panels");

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
      is_needed = emit_var (&loop->body, "needed",
                            instantiate (g, k->stmt, p->test, k->counters));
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

void
emit_pack (struct generator *g, __isl_keep isl_set *elements,
           const struct place *place)
{
  const struct side *side = side_of_copy (isl_set_get_space (elements));
  if (!side || set_has_divisions (elements))
    {
      decline (g->job, REASON_SUBSCRIPT, NO_ORIGIN);
      return;
    }
  const struct product *p = side->product;
  struct packer k = {
    .g = g, .side = side, .stmt = p->stmt, .panels = &g->panels[side - p->side]
  };
  request_panels (g, side, k.panels, place->in_task);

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
  FOR_EACH_BIT (d, side->dims | p->reduced)
    {
      k.extent[d]
          = emit_extent (block, extent_of (g->job, isl_set_copy (elements), d,
                                           place->context));
      k.counters[d] = k.extent[d].first;
      exists = expr_and (exists, k.extent[d].exists);
      if (p->reduced >> d & 1)
        updates = expr_mul (updates, extent_count (k.extent[d]));
    }
  struct extent e = k.extent[side->dim];
  k.panels->updates = emit_let (block, "updates", updates);
  k.panels->first = emit_let (block, "first", tile_of (side, e.first, 0));

  block = emit_if (block, exists);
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

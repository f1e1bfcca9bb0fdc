/* The iterations that fill no vector, as one vector with spare lanes.

   Each spare lane repeats the first: it has that one's counter and loads that
   one's values.  So it faults, traps and raises flags only where the source
   does, and nothing but the accesses to memory needs a mask.  */

#include "passes/vector/widen.h"

#include "ir/poly.h"

/* One iteration is quicker in scalar code.  */
static bool
leaves_little (const struct stmt *loop)
{
  struct expr *span = expr_collect (
      expr_sub (range_of (loop)->last, range_of (loop)->first));
  return span->op == OP_CONST && (span->value + 1) % loop->lanes <= 1;
}

/* Whether W's loop is an innermost one that reads an array that it writes.
   Its next run would wait for a masked store to reach the cache.  */
static bool
updates_in_place (const struct widener *w)
{
  FOR_EACH (stmt, w->loop->body)
    if (stmt->kind == STMT_ASSIGN && may_read_any (stmt->value, &w->stores))
      return !holds_loop (w->loop);
  return false;
}

bool
can_mask_tail (const struct widener *w)
{
  if (!has_mask_registers (&w->job->target) || w->serial.n
      || w->serial_stores.n || range_of (w->loop)->step != 1
      || leaves_little (w->loop) || updates_in_place (w))
    return false;
  expr_vec accesses = { 0 };
  list_accesses (w->loop, &accesses);
  FOR_EACH (load, accesses)
    if ((is_varying (&w->variation, load) || expr_vec_has (&w->stores, load))
        && !has_masked_form (w, load))
      return false;
  return true;
}

void
start_tail (struct widener *w)
{
  const struct range *range = range_of (w->loop);
  struct type type = scalar_type (KIND_SIGNED, w->mask_bits);
  struct expr *more
      = expr_with_int (OP_MIN, expr_sub (range->last, range->var), w->lanes);
  struct expr *mask
      = expr_le (expr_ramp (w->ir, with_lanes (type, w->lanes), 1),
                 expr_splat (expr_convert (type, more), w->lanes));
  w->tail = ir_new_var (w->ir, VAR_SCALAR, mask->type, "tail");
  emit_assign (&w->top, w->tail, mask);
}

struct expr *
lane_offsets (const struct widener *w, struct type type, int64_t slope)
{
  struct expr *ramp = expr_ramp (w->ir, with_lanes (type, w->lanes), slope);
  return w->tail ? expr_blend (w->tail, ramp, expr_zero (w->ir, ramp->type))
                 : ramp;
}

struct expr *
lane_number (const struct widener *w, int number)
{
  struct expr *own = expr_index (w->ir, number);
  return w->tail && number ? expr_select (mask_lane (w->tail, number), own,
                                          expr_index (w->ir, 0))
                           : own;
}

struct expr *
without_spare_lanes (const struct widener *w, struct expr *mask)
{
  return !w->tail ? mask : mask ? expr_and (mask, w->tail) : w->tail;
}

/* Under a MASK, the first lane may be one that must not load.  */
struct expr *
fill_spare_lanes (struct widener *w, struct expr *load, struct expr *mask,
                  struct expr *vector)
{
  if (!w->tail)
    return vector;
  vector = hold (w, "loaded", vector);
  struct expr *first = mask ? expr_extract (vector, 0, 1)
                            : expr_load (with_lanes (vector->type, 1),
                                         load->arg[0], (int)load->group);
  return expr_blend (w->tail, vector, expr_splat (first, w->lanes));
}

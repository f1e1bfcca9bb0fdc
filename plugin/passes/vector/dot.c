/* Inner loops that sum the products of narrow integers.

   The order of such a sum does not matter.  So each lane takes whole vectors
   along its own row, and only their sums are transposed, after the loop.  */

#include "passes/vector/widen.h"

/* Whether the inner LOOP is a dot product along the rows of the lanes.  If so,
   set FACTORS to its two loads.  */
static bool
is_dot_loop (const struct widener *w, const struct stmt *loop,
             struct expr **factors)
{
  const struct stmt *sum = loop->body.n == 1 ? loop->body.at[0] : NULL;
  if (!sum || sum->kind != STMT_ASSIGN || sum->target->op != OP_VAR
      || w->scope->mask || range_of (loop)->step != 1
      || !has_dot_product (&w->job->target, w->lanes)
      || !is_varying (&w->variation, sum->target)
      || !is_dot_update (sum->target, sum->value, factors))
    return false;
  int64_t stride;
  for (int i = 0; i < 2; i++)
    if (!find_stride (factors[i], range_of (loop)->var, &stride)
        || stride != type_bytes (factors[i]->type))
      return false;
  return true;
}

/* Return the elements from FACTOR on in the row of LANE, as 16 bits each.  */
static struct expr *
row_of (struct widener *w, const struct expr *factor, int lane)
{
  struct expr *address
      = expr_rewrite (factor->arg[0], in_lane, &(struct lane){ w, lane });
  return expr_convert (
      with_lanes (scalar_type (KIND_SIGNED, 16), 2 * w->lanes),
      expr_load (with_lanes (factor->type, 2 * w->lanes), address,
                 (int)factor->group));
}

bool
split_off_dot_products (struct widener *w, struct stmt *loop)
{
  struct expr *factors[2], *sums[MAX_LANES] = { NULL };
  if (!is_dot_loop (w, loop, factors))
    return false;
  struct type type = with_lanes (scalar_type (KIND_UNSIGNED, 32), w->lanes);
  for (int i = 0; i < w->lanes; i++)
    sums[i] = hold (w, "sums", expr_zero (w->ir, type));
  struct stmt *groups = split_off_groups (w->scope->block, loop, 2 * w->lanes);
  for (int i = 0; i < w->lanes; i++)
    {
      struct expr *terms
          = expr_dot (row_of (w, factors[0], i), row_of (w, factors[1], i));
      emit_assign (&groups->body, sums[i],
                   expr_add (sums[i], expr_convert (type, terms)))
          ->origin
          = loop->body.at[0]->origin;
    }
  struct expr *total = vector_for (w, loop->body.at[0]->target);
  emit_assign (w->scope->block, total,
               expr_convert (total->type, expr_add (expr_convert (type, total),
                                                    add_across (w, sums))));
  return true;
}

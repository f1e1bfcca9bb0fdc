/* Collapsing a loop over pixels with the loop over their channels.

   The inner loop runs on through all the pixels, and the outer counter keeps
   its first value.  The order of the iterations stays the same, and so do
   their addresses if each pixel starts where the one before has ended.  */

#include "codegen/generator.h"
#include "schedule/channels.h"

struct collapse
{
  struct expr *pixel, *channel, *channels;
  expr_vec changing;  /* The two counters, and what the body assigns.  */
  struct expr *holds; /* The test that the addresses stay the same.  */
};

/* Add to the test at DATA what E needs.  Only an address may have either
   counter, and only with an invariant stride.  */
static struct expr *
note_strides (struct expr *e, void *data)
{
  struct collapse *c = data;
  if (!expr_contains (e, c->pixel) && !expr_contains (e, c->channel))
    return e;
  if (e->op != OP_LOAD && e->op != OP_VAR)
    return NULL;
  const struct poly *address
      = e->n_args ? poly_of_index (e->arg[0]) : NULL,
      *by_pixel = poly_coefficient (address, c->pixel),
      *by_channel = poly_coefficient (address, c->channel),
      *rest = poly_sub (
          address, poly_add (poly_mul (by_pixel, poly_atom (c->pixel)),
                             poly_mul (by_channel, poly_atom (c->channel)))),
      *gap = poly_sub (by_pixel,
                       poly_mul (by_channel, poly_of_index (c->channels)));
  int64_t bytes;
  if (!rest || !gap || !poly_is_constant (by_channel, &bytes)
      || expr_contains (poly_to_expr (rest), c->pixel)
      || expr_contains (poly_to_expr (rest), c->channel)
      || expr_contains_any (poly_to_expr (gap), &c->changing)
      || (poly_to_expr (gap)->traits & MAY_TRAP))
    c->holds = expr_bool (e->ir, false);
  else
    c->holds
        = expr_and (c->holds, expr_with_int (OP_EQ, poly_to_expr (gap), 0));
  return e;
}

static struct expr *
count_trips_of (const struct stmt *loop)
{
  const struct range *range = loop->ranges.at;
  return expr_collect (expr_plus (expr_sub (range->last, range->first), 1));
}

/* Return the test that OUTER and INNER, its whole body, may be one loop.  */
static struct expr *
may_collapse (const struct stmt *outer, const struct stmt *inner)
{
  const struct range *range = inner->ranges.at;
  struct collapse c = { outer->ranges.at[0].var,
                        range->var,
                        count_trips_of (inner),
                        { 0 },
                        expr_bool (outer->ir, true) };
  expr_vec_add (&c.changing, c.pixel);
  expr_vec_add (&c.changing, c.channel);
  list_targets (inner, OP_VAR, &c.changing);
  if (range->step != 1 || expr_contains_any (range->first, &c.changing)
      || expr_contains_any (range->last, &c.changing)
      || ((range->first->traits | range->last->traits) & MAY_TRAP))
    return expr_bool (outer->ir, false);
  FOR_EACH (stmt, inner->body)
    if (stmt->kind != STMT_ASSIGN)
      return expr_bool (outer->ir, false);
  visit_stmts (&inner->body, note_strides, &c);
  return expr_and (expr_le (expr_index (outer->ir, 0), c.channels), c.holds);
}

/* Whether the loop of MARK runs over the pixels of all its statements.  */
static bool
runs_over_pixels (const struct mark *mark)
{
  if (mark->kind != MARK_LOOP || !mark->nest || mark->lanes || mark->copies)
    return false;
  FOR_EACH_BIT (i, mark->nest->members)
    {
      int dim = mark->loop->of[i].dim;
      unsigned inside
          = dim < 0 ? 0 : mark->nest->member[i]->free_dims & ~(1u << dim);
      if (!is_single (inside)
          || pixel_dim (mark->nest, i, first_of (inside)) != dim)
        return false;
    }
  return true;
}

void
collapse_channels (const struct mark *mark, stmt_vec *block)
{
  struct stmt *outer = block->at[block->n - 1],
              *inner = outer->body.n == 1 ? outer->body.at[0] : NULL;
  if (!inner || inner->kind != STMT_FOR || inner->lanes || inner->copies
      || !runs_over_pixels (mark))
    return;
  struct expr *test = may_collapse (outer, inner);
  if (expr_is (test, false))
    return;
  block->n--;
  struct stmt *choice = emit_with_value (block, STMT_IF, test);
  emit_stmt (&choice->otherwise, outer);

  const struct range *pixels = outer->ranges.at;
  struct expr *first = inner->ranges.at[0].first;
  struct expr *count
      = expr_mul (expr_with_int (OP_MAX, count_trips_of (outer), 0),
                  count_trips_of (inner));
  struct stmt *loop = emit_for (&choice->body, inner->ranges.at[0].var, first,
                                expr_plus (expr_add (first, count), -1));
  emit_replaced (&loop->body, &inner->body, 1, &pixels->var, &pixels->first);
  loop->simd
      = inner->simd == SIMD_INDEPENDENT ? simd_of_mark (mark) : inner->simd;
  inner->simd = SIMD_NEVER;
}

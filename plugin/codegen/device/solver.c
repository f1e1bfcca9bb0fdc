/* Code for the loops that data leads.

   The model runs them to their static bounds, with a test in each statement.
   This skips the iterations in which those tests are sure to fail.  */

#include "codegen/device/offload.h"

/* Return the array that stands for the scalar VAR, or null.  */
static const struct array *
array_of_scalar (const struct scop *scop, const struct expr *var)
{
  FOR_EACH (array, scop->arrays)
    if (array->kind == ARRAY_SCALAR && array->base == var)
      return array;
  return NULL;
}

void
stop_by_flag (struct generator *g, stmt_vec *block, const struct expr *flag)
{
  struct expr *buffer
      = g->device->buffers[array_of_scalar (g->scop, flag)->id].pointer;
  struct stmt *loop = block->at[--block->n];
  const struct range *r = &loop->ranges.at[0];
  struct expr *goes_on = emit_var (block, "goes_on", expr_index (g->ir, 1));
  emit_assign (block, r->var, r->first);
  stmt_vec *body
      = &emit_with_value (block, STMT_WHILE,
                          expr_and (expr_with_int (OP_NE, goes_on, 0),
                                    expr_le (r->var, r->last)))
             ->body;
  emit_all (body, &loop->body);
  emit_assign (body, goes_on,
               expr_library_call (g->ir, INDEX_TYPE, "polyopt_device_test", 1,
                                  &buffer));
  emit_assign (body, r->var, expr_plus (r->var, 1));
}

/* Whether each work-item has EDGE in a variable, which nothing in the loop of
   MARK changes.  */
static bool
is_at_hand (const struct generator *g, const struct mark *mark,
            const struct expr *edge)
{
  const struct array *array = array_of_scalar (g->scop, edge);
  if (!array)
    return false;
  FOR_EACH (access, array->accesses)
    if (access->is_write && (mark->nest->members & BIT (access->stmt->id)))
      return false;
  return g->device->buffers[array->id].variable != NULL;
}

/* Whether statement I does nothing in the loop of MARK outside the row of
   SOURCE.  */
static bool
keeps_to_row (const struct mark *mark, int i, const struct region_loop *source)
{
  const struct statement *stmt = nest_statement (mark->nest, i);
  int dim = mark->loop->of[i].dim;
  return dim >= 0 && stmt->loops[dim] == source
         && expr_implies (
             sole_assignment (stmt)->condition,
             expr_and (expr_le (source->row_first, source->counter),
                       expr_le (source->counter, source->row_last)));
}

struct place
within_row (struct generator *g, const struct mark *mark, struct place place)
{
  int first = first_of (mark->nest->members), dim = mark->loop->of[first].dim;
  const struct region_loop *source
      = dim < 0 ? NULL : nest_statement (mark->nest, first)->loops[dim];
  if (!source || !source->row_first)
    return place;

  bool is_possible = is_at_hand (g, mark, source->row_first)
                     && is_at_hand (g, mark, source->row_last);
  struct loop counter = *mark->loop;
  FOR_EACH_BIT (i, mark->nest->members)
    {
      is_possible = is_possible && keeps_to_row (mark, i, source);
      if (is_possible)
        counter.of[i] = loop_of_dim (mark->nest, i, dim).of[i];
    }
  if (!is_possible)
    decline (g->job, REASON_TRIP_COUNT, source->origin);
  else
    place.instances = own_union_set (
        g->job, instances_between (
                    g, &place,
                    own_union_pw_aff (
                        g->job, loop_positions (mark->nest, &counter, 1)),
                    1, source->row_first, source->row_last));
  return place;
}

/* Code for work-items whose results are neighbours along the second axis.

   Those of a work-item that has all of them are jammed, and need no tests.  */

#include "codegen/device/offload.h"

/* Emit into BLOCK a loop that runs CODE for COUNT values of POINT, from the
   one that it has.  */
static struct stmt *
emit_rows (stmt_vec *block, const stmt_vec *code, struct expr *point,
           int count)
{
  struct expr *row = new_index (point->ir, "row");
  struct stmt *loop
      = emit_for (block, row, point, expr_plus (point, count - 1));
  emit_replaced (&loop->body, code, 1, &point, &row);
  return loop;
}

/* Emit into BLOCK the COUNT results from POINT.  Each runs CODE if it EXISTS.
 */
static void
emit_neighbours (struct generator *g, stmt_vec *block, const stmt_vec *code,
                 struct expr *exists, struct expr *point, int count)
{
  struct expr *last = expr_plus (point, count - 1);
  struct stmt *choice = emit_with_value (
      block, STMT_IF, expr_and (exists, expr_replace (exists, point, last)));
  struct stmt *all = emit_rows (&choice->body, code, point, count);
  all->copies = count;
  all->simd = SIMD_INDEPENDENT;

  /* Only the variables of reductions stand in for anything here.  */
  for (int i = 0; i < g->device->stand_ins.n; i++)
    expr_vec_add (&all->shared, g->device->stand_ins.at[i].value);

  stmt_vec tested = { 0 };
  emit_all (emit_if (&tested, exists), code);
  emit_rows (&choice->otherwise, &tested, point, count)->unroll = 1;
}

void
emit_windows (struct generator *g, __isl_keep isl_schedule_node *node,
              const struct place *place)
{
  const struct work_group *group = place->group;
  int count = group->n_axes > AXIS_Y ? group->launch->axis[AXIS_Y].results : 1;
  halo_vec halos = emit_halos (g, place);

  stmt_vec code = { 0 };
  struct place one = place_of_result (g, place);
  struct expr *exists = assume_instances (g->job, &one);
  one.block = &code;
  swap_halos (g, &halos);
  add_private_scalars (g, group->launch, &one);
  emit_subtree (g, node, &one);
  swap_halos (g, &halos);

  if (count > 1)
    emit_neighbours (g, place->block, &code, exists, group->point[AXIS_Y],
                     count);
  else
    emit_all (emit_if (place->block, exists), &code);
}

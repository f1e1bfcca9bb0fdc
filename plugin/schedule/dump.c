/* Printing a schedule, for the dump.  */

#include "schedule/device/launch.h"
#include "ir/text.h"
#include "schedule/threads.h"

#include <inttypes.h>
#include <isl/printer.h>

static void
print_reductions (FILE *file, const statement_vec *reductions)
{
  FOR_EACH (stmt, *reductions)
    {
      fprintf (file, " S%d:", stmt->id);
      struct expr *target = sole_assignment (stmt)->target;
      print_expr (file, target->op == OP_VAR ? target
                                             : address_base (target->arg[0]));
    }
}

static void
print_threading (FILE *file, const struct threading *t)
{
  fprintf (file, "threads: %s, slices of", sharing_names[t->sharing]);
  for (int k = 0; k < t->n_cuts; k++)
    fprintf (file, "%s %d%s", k ? " by" : "", t->cut[k].grain,
             t->cut[k].uneven_dims ? " (uneven)" : "");
  if (t->longest_run)
    fprintf (file, ", runs of %d", t->longest_run);
  if (t->reductions.n)
    fputs (", reductions", file);
  print_reductions (file, &t->reductions);
  fputc ('\n', file);
}

static void
print_launch (FILE *file, const struct launch *launch)
{
  fputs (launch->n_axes ? "launch:" : "launch: one work-item", file);
  for (int k = 0; k < launch->n_axes; k++)
    {
      const struct grid_axis *axis = &launch->axis[k];
      fprintf (file, "%s %s in groups of %d", k ? "," : "", axis->name,
               axis->items);
      if (axis->results > 1)
        fprintf (file, " with %d results", axis->results);
    }
  FOR_EACH (reduction, launch->reductions)
    fprintf (file, ", reduction in S%d", reduction->write->stmt->id);
  fputc ('\n', file);
}

static void
print_parallelism (FILE *file, const struct mark *mark)
{
  if (mark->is_innermost)
    fputs (mark->is_parallel ? ", innermost parallel" : ", innermost", file);
  if (mark->is_outermost_parallel)
    fputs (", outermost parallel", file);
  else if (mark->is_parallel && !mark->is_innermost)
    fputs (", parallel", file);
  if (mark->reductions.n)
    fputs (", parallel but for reductions", file);
  else if (!mark->is_parallel)
    fprintf (file, ", minimal distance %" PRId64, mark->min_distance);
  print_reductions (file, &mark->reductions);
}

static isl_bool
print_mark (__isl_keep isl_schedule_node *node, void *data)
{
  FILE *file = data;
  const struct mark *mark
      = isl_schedule_node_get_type (node) == isl_schedule_node_mark
            ? mark_of_node (node)
            : NULL;
  if (!mark)
    return isl_bool_true;

  fprintf (file, "%*s", 2 * isl_schedule_node_get_schedule_depth (node) + 2,
           "");
  if (mark->kind == MARK_THREADS)
    {
      print_threading (file, mark->threading);
      return isl_bool_true;
    }
  if (mark->kind == MARK_LAUNCH)
    {
      print_launch (file, mark->launch);
      return isl_bool_true;
    }
  if (mark->kind == MARK_REGISTER_TILE)
    {
      const struct product *p = mark->product;
      fprintf (file, "register tile of S%d: %d rows by %d vectors of %d\n",
               p->stmt->id, p->side[ROWS].width,
               p->side[LANES].width / p->lanes, p->lanes);
      return isl_bool_true;
    }
  fprintf (file, "loop %s", mark->name);
  if (mark->kind != MARK_LOOP)
    fprintf (file, mark->kind == MARK_TILES ? ", tiles of %d" : ", jams %d",
             mark->size);
  if (mark->lanes)
    fprintf (file, ", %d lanes", mark->lanes);
  if (mark->copies > 1)
    fprintf (file, ", %d copies", mark->copies);
  if (mark->unroll)
    fprintf (file, ", unrolled %d", mark->unroll);
  if (mark->local_tiles.n)
    fprintf (file, ", %d local tiles", mark->local_tiles.n);
  FOR_EACH (write, mark->held)
    fprintf (file, ", holds S%d", write->stmt->id);
  print_parallelism (file, mark);
  fputc ('\n', file);
  return isl_bool_true;
}

void
schedule_print (FILE *file, const struct schedule *schedule)
{
  isl_printer *printer = isl_printer_to_file (schedule->scop->job->ctx, file);
  printer = isl_printer_set_yaml_style (printer, ISL_YAML_STYLE_BLOCK);
  isl_printer_free (isl_printer_print_schedule (printer, schedule->tree));
  fputs ("loops:\n", file);
  isl_schedule_foreach_schedule_node_top_down (schedule->tree, print_mark,
                                               file);
  for (int i = 0; i < schedule->gains.n; i++)
    fprintf (file, "gain: %s in S%d\n", gain_name (schedule->gains.at[i].kind),
             schedule->gains.at[i].stmt->id);
}

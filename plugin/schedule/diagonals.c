/* Lanes along anti-diagonals.

   Where each cell of a table waits for the one above and the one to its left,
   the cells of an anti-diagonal are independent.  If only a row is kept, those
   are neighbours in memory, and what a row hands along in scalars becomes an
   array.  The rows are tiled, so that all this stays in the first cache.  */

#include "schedule/components.h"
#include "schedule/strategies.h"
#include "schedule/summary.h"

#include <isl/ilp.h>

struct diagonal_plan
{
  struct plan plan;
  struct loop rows, diagonals;
  statement_set table; /* The members that run by diagonals.  */
  statement_set cells; /* Those of them that have both loops.  */
  int lanes;
};

/* Whether statement I of NEST has all the cells of a rectangle, and keeps no
   more than a row or a column of them.  Other cells are too far apart.  */
static bool
suits_diagonals (const struct nest *nest, int i)
{
  unsigned dims = nest->member[i]->free_dims;
  FOR_EACH (r, summary_of (nest, i)->references)
    if (array_is_in_memory (r->access->array) && (r->dims & dims) == dims
        && (r->is_written || !r->access->is_opaque))
      return false;
  return !nest_statement (nest, i)->is_border
         && isl_set_n_basic_set (nest->member[i]->domain) == 1
         && is_separable (nest->member[i]->domain, dims & -dims,
                          dims & (dims - 1));
}

/* Set the diagonals of PLAN from its rows and COLUMNS.  A member that starts a
   row takes the column before the first.  */
static bool
find_diagonals (struct diagonal_plan *plan, const struct loop *columns)
{
  const struct nest *nest = plan->plan.nest;
  int cell = first_of (plan->cells);
  int64_t first = 0;
  if (plan->table != plan->cells
      && !(take_integer (isl_set_min_val (nest->member[cell]->domain,
                                          columns->of[cell].position),
                         &first)
           && first > INT32_MIN && first <= INT32_MAX))
    return false;
  plan->diagonals
      = loop_shifted (nest_subset (nest, plan->table & ~plan->cells),
                      plan->rows, (int)(first - 1));
  FOR_EACH_BIT (i, plan->cells)
    {
      plan->diagonals.of[i] = columns->of[i];
      plan->diagonals.of[i].position = own_aff (
          nest->job, isl_aff_add (isl_aff_copy (columns->of[i].position),
                                  isl_aff_copy (plan->rows.of[i].position)));
    }
  return true;
}

/* Whether statement J of NEST depends on statement I in other iterations of
   LOOP only by overwriting, later in the body, what I has read.  */
static bool
only_overwrites (const struct nest *nest, const struct loop *loop, int i,
                 int j)
{
  FOR_EACH (x, nest_statement (nest, i)->accesses)
    FOR_EACH (y, x->array->accesses)
      if (y->stmt->id == j
          && (x->is_write
              || (y->is_write
                  && (i > j || (i == j && x->last_order > y->order)
                      || !array_is_in_memory (x->array))))
          && loop_carries (nest_with_conflicts (nest, x, y), loop, i, j))
        return false;
  return true;
}

/* Whether the iterations of ROWS, the only loop of CELLS, can be lanes.  */
static bool
takes_lanes (const struct nest *cells, const struct loop *rows)
{
  FOR_EACH_BIT (i, cells->members)
    FOR_EACH_BIT (j, cells->members)
      if (loop_carries (cells, rows, i, j) && !(i == j && is_total (cells, i))
          && !only_overwrites (cells, rows, i, j))
        return false;
  return true;
}

/* Return the components of NEST, in which temporaries stay with their uses. */
static struct components
distribute (const struct nest *nest)
{
  statement_set forced[MAX_STATEMENTS];
  keep_neighbours_together (nest, forced);
  FOR_EACH_BIT (i, nest->members)
    if (nest_depth (nest, i) == nest_depth (nest, nest_hottest (nest)))
      forced[i] |= BIT (nest_hottest (nest));
  return find_components (nest, forced);
}

static const struct nest *
tile_of (const struct diagonal_plan *plan)
{
  struct nest *tile
      = nest_inside_tile (plan->plan.nest, &plan->rows, DIAGONAL_TILE);
  tile->tried |= TRIED_CACHE_TILES;
  return tile;
}

/* Set the table of PLAN.  Return whether it can run by diagonals, with lanes
   for its cells.  */
static bool
find_table (struct diagonal_plan *plan, const struct loop *columns)
{
  const struct nest *tile = tile_of (plan);
  struct components parts = distribute (tile);
  for (int k = 0; k < parts.n; k++)
    plan->table |= parts.members[k] & plan->cells ? parts.members[k] : 0;
  const struct nest *table = nest_subset (tile, plan->table);
  if (!find_diagonals (plan, columns)
      || !loop_is_legal (table, &plan->diagonals))
    return false;
  const struct nest *diagonal = nest_inside (table, &plan->diagonals);
  parts = distribute (diagonal);
  for (int k = 0; k < parts.n; k++)
    if (parts.members[k] == plan->cells)
      return takes_lanes (nest_subset (diagonal, plan->cells), &plan->rows);
  return false;
}

struct part_plan
{
  struct plan plan;
  const struct diagonal_plan *whole;
};

/* Distribute NEST at LEAF.  APPLY schedules the part with the cells of WHOLE.
 */
static __isl_give isl_schedule_node *
apply_parts (__isl_take isl_schedule_node *leaf, const struct nest *nest,
             const struct diagonal_plan *whole,
             isl_schedule_node *(*apply) (isl_schedule_node *,
                                          const struct plan *))
{
  struct components parts = distribute (nest);
  plan_vec plans = { 0 };
  for (int k = 0; k < parts.n; k++)
    {
      const struct nest *part = nest_subset (nest, parts.members[k]);
      if (!(part->members & whole->cells))
        {
          plan_anyhow (&plans, part);
          continue;
        }
      struct part_plan *plan = NEW_PLAN (struct part_plan, part, apply);
      plan->whole = whole;
      VEC_PUSH (nest->job->arena, plans, &plan->plan);
    }
  return apply_plans (leaf, &plans);
}

static __isl_give isl_schedule_node *
apply_cells (__isl_take isl_schedule_node *leaf, const struct plan *plan)
{
  const struct diagonal_plan *whole = ((const struct part_plan *)plan)->whole;
  struct mark *mark = insert_loop (&leaf, plan->nest, &whole->rows);
  mark->lanes = whole->lanes;
  mark->copies = 1;
  mark->is_diagonal = true;
  return schedule_statements (leaf, nest_inside (plan->nest, &whole->rows));
}

static __isl_give isl_schedule_node *
apply_table (__isl_take isl_schedule_node *leaf, const struct plan *plan)
{
  const struct diagonal_plan *whole = ((const struct part_plan *)plan)->whole;
  insert_loop (&leaf, plan->nest, &whole->diagonals);
  return apply_parts (leaf, nest_inside (plan->nest, &whole->diagonals), whole,
                      apply_cells);
}

static __isl_give isl_schedule_node *
apply_diagonals (__isl_take isl_schedule_node *leaf, const struct plan *plan)
{
  const struct diagonal_plan *self = (const struct diagonal_plan *)plan;
  insert_tiles (&leaf, plan->nest, &self->rows, DIAGONAL_TILE);
  return apply_parts (leaf, tile_of (self), self, apply_table);
}

/* Return the form of the cells of PLAN.  */
static const struct form *
form_of_cells (const struct diagonal_plan *plan, const struct loop *columns)
{
  const struct nest *cells = nest_subset (plan->plan.nest, plan->cells);
  struct form *root = new_form (cells, NULL), *tiles = new_form (cells, root),
              *diagonals = new_form (cells, tiles),
              *rows = new_form (cells, diagonals);
  tiles->tile = DIAGONAL_TILE;
  rows->lanes = plan->lanes;
  rows->copies = 1;
  rows->is_diagonal = true;
  FOR_EACH_BIT (i, plan->cells)
    {
      tiles->dim[i] = rows->dim[i] = (short)plan->rows.of[i].dim;
      diagonals->dim[i] = (short)columns->of[i].dim;
      add_to_form (rows, i);
    }
  return root;
}

/* Whether CELLS wait both for ROWS and for COLUMNS, and not only to total
   something.  */
static bool
waits_both_ways (const struct nest *cells, const struct loop *rows,
                 const struct loop *columns)
{
  statement_set others = 0;
  FOR_EACH_BIT (i, cells->members)
    others |= is_total (cells, i) ? 0 : BIT (i);
  cells = nest_subset (cells, others);
  return !loop_is_parallel (cells, rows)
         && !loop_is_parallel (nest_inside (cells, rows), columns);
}

const struct plan *
plan_diagonals (const struct nest *nest)
{
  const struct member *hottest = nest->member[nest_hottest (nest)];
  statement_set deep = 0;
  if ((nest->tried & ~TRIED_SPLIT) || hottest->n_axes != 2
      || nest_depth (nest, nest_hottest (nest)) != 2)
    return NULL;
  FOR_EACH_BIT (i, nest->members)
    deep |= nest_depth (nest, i) == 2 ? BIT (i) : 0;
  FOR_EACH_BIT (i, deep)
    if (!suits_diagonals (nest, i))
      return NULL;

  const struct nest *cells = nest_subset (nest, deep);
  struct diagonal_plan *plan
      = NEW_PLAN (struct diagonal_plan, nest, apply_diagonals);
  struct loop columns;
  if (!nest_loop (nest, hottest->axis[0].label, &plan->rows)
      || !nest_loop (cells, hottest->axis[1].label, &columns)
      || !waits_both_ways (cells, &plan->rows, &columns))
    return NULL;

  /* Threads gain more from a wavefront.  */
  if (wants_threads (nest->job->options) && deep == nest->members
      && loop_keeps_order (nest, &columns))
    return NULL;
  plan->cells = deep;
  plan->lanes = count_lanes (cells, hottest->axis[0].label);
  if (plan->lanes > count_lanes (cells, hottest->axis[1].label))
    plan->lanes = count_lanes (cells, hottest->axis[1].label);
  return plan->lanes > 1 && loop_is_legal (nest, &plan->rows)
                 && form_pays (nest, form_of_cells (plan, &columns),
                               "diagonals")
                 && find_table (plan, &columns)
             ? &plan->plan
             : NULL;
}

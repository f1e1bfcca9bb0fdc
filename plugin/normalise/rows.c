/* Rows with a constant number.

   The pointer in "m[0][j]" is invariant, and so is preloaded.  Where other
   accesses choose their rows from the same table, it must count as one of
   those rows, or the guard would find two arrays that overlap.  */

#include "normalise/normalise.h"
#include "normalise/outline.h"

struct tables
{
  expr_vec bases;    /* Of the tables from which rows are loaded.  */
  expr_vec preloads; /* Variables, and in LOADS what each is set to.  */
  expr_vec loads;
};

static struct expr *
find_tables (struct expr *e, void *data)
{
  struct tables *tables = data;
  if (e->op == OP_LOAD && address_base (e->arg[0])->op == OP_LOAD)
    expr_vec_add (&tables->bases,
                  address_base (address_base (e->arg[0])->arg[0]));
  return e->traits & HAS_LOAD ? NULL : e;
}

static struct expr *
restore_row (struct expr *e, void *data)
{
  const struct tables *tables = data;
  if (e->op != OP_LOAD)
    return e->traits & HAS_LOAD ? NULL : e;
  for (int i = 0; i < tables->preloads.n; i++)
    FOR_EACH (base, tables->bases)
      if (address_base (e->arg[0]) == tables->preloads.at[i]
          && address_base (tables->loads.at[i]->arg[0]) == base)
        {
          struct expr *offset
              = expr_rewrite (address_offset (e->arg[0]), restore_row, data);
          return expr_load (e->type, expr_add (tables->loads.at[i], offset),
                            e->group <= GROUP_MOVED ? (int)e->group : 0);
        }
  return NULL;
}

void
restore_rows (struct region *region)
{
  struct outline outline = outline_region (region);
  struct tables tables = { 0 };
  for (int at = 0; at < outline.lines.n; at++)
    {
      struct step *step = outline.lines.at[at].step;
      if (step->kind == STEP_ASSIGN)
        step_rewrite (step, find_tables, &tables);
      else if (step->kind == STEP_PRELOAD
               && expr_vec_add (&tables.preloads, step->target)
                      == tables.loads.n)
        VEC_PUSH (region->ir->arena, tables.loads, step->value);
    }
  for (int at = 0; at < outline.lines.n && tables.bases.n; at++)
    if (outline.lines.at[at].step->kind == STEP_ASSIGN)
      step_rewrite (outline.lines.at[at].step, restore_row, &tables);
}

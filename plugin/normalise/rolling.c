/* Scalars that only hold a neighbour.

   In "for (...) { use (left); left = a[i]; }" each iteration waits for the one
   before.  But LEFT is "a[i - 1]" in all but the first, and the model splits
   that one off as a border.  */

#include "normalise/normalise.h"
#include "normalise/outline.h"

enum
{
  /* The nodes of a value that is loaded again.  Each neighbour adds some.  */
  MAX_RELOAD_SIZE = 300
};

/* Whether E only loads, from static addresses, and converts or chooses.  Add
   its loads to LOADS.  */
static bool
only_loads (struct expr *e, expr_vec *loads)
{
  if (e->op == OP_LOAD)
    {
      expr_vec_add (loads, e);
      return expr_is_static (e->arg[0])
             && expr_is_invariant (address_base (e->arg[0]));
    }
  if (e->op == OP_SELECT)
    return expr_is_static (e->arg[0]) && only_loads (e->arg[2], loads)
           && (e->arg[1]->op == OP_VAR || only_loads (e->arg[1], loads));
  return e->op == OP_CONVERT && only_loads (e->arg[0], loads);
}

/* Whether STEP may change VALUE, whose loads are LOADS.  */
static bool
may_change (const struct step *step, const struct expr *value,
            const expr_vec *loads)
{
  if (!step || step->kind != STEP_ASSIGN)
    return false;
  if (step->target->op == OP_VAR)
    return expr_contains (value, step->target);
  struct expr *address = step->target->arg[0];
  FOR_EACH (load, *loads)
    if (!expr_is_invariant (address_base (address))
        || may_share_base (address, load->arg[0]))
      return true;
  return false;
}

/* Whether the scalar that line AT assigns is otherwise only set as its loop is
   entered, and read in that loop before AT.  */
static bool
is_only_carried (const struct outline *outline, int at)
{
  const struct line *lines = outline->lines.at;
  const struct expr *var = lines[at].step->target;
  int top = lines[at].parent, n_starts = 0;
  for (int i = 0; i < outline->lines.n; i++)
    if (i < top && line_assigns (outline, i, var))
      n_starts += lines[i].parent == lines[top].parent
                          && lines[i].step->guard == lines[top].step->guard
                      ? 1
                      : 2;
    else if (i > top && i < at ? line_assigns (outline, i, var)
                               : i != at && line_mentions (outline, i, var))
      return false;
  return n_starts == 1 && !var->var->is_member
         && !expr_vec_has (&outline->region->outputs, var);
}

/* Return VALUE, with its LOADS marked as having moved past the stores of the
   loop at line TOP.  The guard then tells their arrays apart.  */
static struct expr *
moved_past_stores (const struct outline *outline, int top, struct expr *value,
                   const expr_vec *loads)
{
  FOR_EACH (load, *loads)
    {
      if (load->group == GROUP_UNALIASED)
        continue;
      int group = load->group ? (int)load->group : INT32_MIN + top;
      value = expr_replace (value, load,
                            expr_load (load->type, load->arg[0], group));
      for (int i = top + 1; i < outline->lines.at[top].end; i++)
        {
          struct step *step = outline->lines.at[i].step;
          if (step && step->kind == STEP_ASSIGN && step->target->op == OP_LOAD)
            VEC_PUSH (value->ir->arena, step->overtaken_by, group);
        }
    }
  return value;
}

/* If line AT hands a load on to the next iteration, have that load it.  */
static void
reload_line (struct outline *outline, int at)
{
  struct line *lines = outline->lines.at;
  const struct step *step = lines[at].step;
  int top = lines[at].parent;
  const struct region_loop *loop = lines[top].step->loop;
  expr_vec loads = { 0 };
  if (step->guard != loop->again || step->value->size > MAX_RELOAD_SIZE
      || !expr_contains (step->value, loop->counter)
      || !only_loads (step->value, &loads) || !is_only_carried (outline, at))
    return;
  for (int i = top + 1; i < lines[top].end; i++)
    if (may_change (lines[i].step, step->value, &loads))
      return;

  struct expr *before
      = expr_replace (moved_past_stores (outline, top, step->value, &loads),
                      loop->counter, expr_plus (loop->counter, -1));
  struct expr *value = expr_select (expr_le (loop->counter, loop->first),
                                    step->target, before);
  for (int i = top + 1; i < at; i++)
    if (lines[i].step && lines[i].parent == top)
      step_replace (lines[i].step, step->target, value);
  lines[at].step = NULL;
}

void
reload_neighbours (struct region *region)
{
  struct outline outline = outline_region (region);
  for (int at = outline.lines.n - 1; at >= 0; at--)
    {
      const struct line *line = &outline.lines.at[at];
      if (line->parent >= 0 && line->step->kind == STEP_ASSIGN
          && line->step->target->op == OP_VAR)
        reload_line (&outline, at);
    }
  outline_commit (&outline);
}

/* Coalescing the scalars of an accumulation.

   SSA gives a sum over nested loops a variable in each loop:

       for (...) { inner = outer; for (...) inner += x; outer = inner; }

   With one name for both, the copies vanish and the nest is perfect.  The
   tests below rely on SSA form, so they leave members of objects alone.  */

#include "normalise/normalise.h"
#include "normalise/outline.h"

/* Return the first line from FROM to before END that mentions VAR, or END.  */
static int
find_mention (const struct outline *outline, int from, int end,
              const struct expr *var)
{
  while (from < end && !line_mentions (outline, from, var))
    from++;
  return from;
}

/* Line AT ends an iteration by copying INNER to the variable that it assigns,
   where GUARD holds.  Return whether that variable could stand for INNER.  */
static bool
can_coalesce (const struct outline *outline, int at, const struct expr *inner,
              struct expr *guard)
{
  const struct line *lines = outline->lines.at;
  const struct expr *outer = lines[at].step->target;
  int n = outline->lines.n, end = end_of_parent (outline, at);
  int first = find_mention (outline, 0, at, inner);
  if (first == at || lines[first].parent != lines[at].parent
      || !line_assigns (outline, first, inner)
      || !expr_contains (lines[first].step->value, outer)
      || find_mention (outline, first + 1, at, outer) < at
      || find_mention (outline, at + 1, end, outer) < end)
    return false;
  if (expr_implies (lines[first].step->guard, guard)
      && expr_implies (guard, lines[first].step->guard))
    return true;

  /* INNER is also computed in the last iteration, which does not copy it.  */
  return guard == lines[at].step->guard
         && guard == lines[lines[at].parent].step->loop->again
         && find_mention (outline, end, n, outer) == n;
}

/* Whether the conjunctions A and B cannot both hold.  */
static bool
excludes (struct expr *a, struct expr *b)
{
  return a->op == OP_AND ? excludes (a->arg[0], b) || excludes (a->arg[1], b)
                         : expr_implies (b, expr_not (a));
}

/* Return the value that E has where it does not choose OLD by static tests,
   and set *TEST to where that is.  Each `continue' adds a choice that the
   later ones imply.  */
static struct expr *
new_value (struct expr *e, const struct expr *old, struct expr **test)
{
  *test = expr_bool (e->ir, true);
  if (e->op != OP_SELECT || !expr_is_static (e->arg[0])
      || (e->arg[1] != old && e->arg[2] != old))
    return e;
  bool if_true = e->arg[2] == old;
  struct expr *value = new_value (e->arg[if_true ? 1 : 2], old, test);
  if (if_true ? !expr_implies (*test, e->arg[0])
              : !excludes (e->arg[0], *test))
    *test = expr_and (if_true ? e->arg[0] : expr_not (e->arg[0]), *test);
  return value;
}

static void
coalesce_line (struct outline *outline, int at)
{
  struct step *step = outline->lines.at[at].step;
  struct expr *outer = step->target, *test;
  struct expr *inner = new_value (step->value, outer, &test);
  if (inner->op != OP_VAR || inner->var->kind != VAR_SCALAR
      || inner->var->is_member || outer->var->is_member
      || !can_coalesce (outline, at, inner, expr_and (step->guard, test)))
    return;

  step->value = outer;
  FOR_EACH (top, outline->region->body)
    step_replace (top, inner, outer);
  for (int i = 0; i <= at; i++)
    if (outline->lines.at[i].step && line_assigns (outline, i, outer)
        && outline->lines.at[i].step->value == outer)
      outline->lines.at[i].step = NULL;
}

void
coalesce_scalars (struct region *region)
{
  struct outline outline = outline_region (region);
  for (int at = 0; at < outline.lines.n; at++)
    {
      const struct step *step = outline.lines.at[at].step;
      if (step && step->kind == STEP_ASSIGN && step->target->op == OP_VAR
          && outline.lines.at[at].parent >= 0)
        coalesce_line (&outline, at);
    }
  outline_commit (&outline);
}

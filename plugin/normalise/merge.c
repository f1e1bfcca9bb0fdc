/* Merging the stores of the two arms of a branch.

   "if (c) x = a; else x = b;" becomes "x = c ? a : b", which is sure to store,
   and may need no branch.  */

#include "normalise/normalise.h"
#include "normalise/outline.h"

/* Return the last conjunct of GUARD, and set *REST to the others.  */
static struct expr *
last_test (struct expr *guard, struct expr **rest)
{
  *rest = guard->op == OP_AND ? guard->arg[0] : expr_bool (guard->ir, true);
  return guard->op == OP_AND ? guard->arg[1] : guard;
}

static bool
demands (struct expr *guard, const struct expr *test)
{
  return guard == test
         || (guard->op == OP_AND
             && (demands (guard->arg[0], test)
                 || demands (guard->arg[1], test)));
}

/* Move the store at line AT into the same store of the other arm, if all that
   lies between belongs to that arm or leaves the store alone.  Return whether
   it has moved.  */
static bool
merge_store (struct outline *outline, int at)
{
  struct line *lines = outline->lines.at;
  const struct step *store = lines[at].step;
  struct expr *common, *test = last_test (store->guard, &common);
  struct expr *opposite = expr_not (test);
  if (!(test->traits & HAS_SCALAR) || (store->guard->traits & HAS_LOAD)
      || ((store->value->traits | store->target->arg[0]->traits) & MAY_TRAP))
    return false;
  for (int next = at + 1; next < end_of_parent (outline, at); next++)
    {
      struct step *step = lines[next].step;
      if (!step)
        continue;
      if (step->kind != STEP_ASSIGN || !demands (step->guard, opposite)
          || (step->target->op == OP_VAR && step_reads (store, step->target)))
        return false;
      if (step->target == store->target && !step->is_move
          && step->guard == expr_and (common, opposite))
        {
          step->guard = common;
          step->value = expr_select (test, store->value, step->value);
          lines[at].step = NULL;
          return true;
        }
    }
  return false;
}

void
merge_stores (struct region *region)
{
  struct outline outline = outline_region (region);

  /* Inner branches must be merged first.  Those of a chain come last.  */
  for (bool has_merged = true; has_merged;)
    {
      has_merged = false;
      for (int at = outline.lines.n - 1; at >= 0; at--)
        {
          const struct step *step = outline.lines.at[at].step;
          if (step && step->kind == STEP_ASSIGN && step->target->op == OP_LOAD
              && !step->is_move)
            has_merged |= merge_store (&outline, at);
        }
    }
  outline_commit (&outline);
}

/* Loops over a window that slides with an outer counter.

       for (u = max (x - r, 0); ...)        for (u = max (0, r - x); ...)
         ... a[u] ...                         ... a[x - r + u] ...

   With the second form outermost, the loop over X is long and contiguous.  The
   change is always right, so the search for it may ignore that integers
   wrap.  */

#include "ir/poly.h"
#include "normalise/normalise.h"

/* The loop of COUNTER may slide with that of CENTRE.  */
struct window
{
  struct expr *counter, *centre;
  bool is_refuted;
};

/* If FIRST, unless it is clamped, lies before CENTRE by a distance that no
   loop changes, return that radius.  Otherwise return null.  */
static struct expr *
find_radius (struct expr *first, struct expr *centre)
{
  if (first->op == OP_CONVERT)
    return find_radius (first->arg[0], centre);
  if (first->op == OP_MAX || first->op == OP_SELECT)
    {
      struct expr *a = first->arg[first->n_args - 2],
                  *b = first->arg[first->n_args - 1];
      return a->counters && b->counters
                 ? NULL
                 : find_radius (a->counters ? a : b, centre);
    }
  const struct poly *gap = poly_sub (poly_atom (centre), loose_poly (first));
  return gap && gap->n && !poly_counters (gap) && gap->term[0].degree <= 1
                 && gap->term[0].factor > 0 && !(first->traits & MAY_TRAP)
             ? poly_to_expr (gap)
             : NULL;
}

/* Refute the window at DATA if E is a load that moves with both of its
   counters, other than with their difference, as in a band matrix.  */
static struct expr *
check_load (struct expr *e, void *data)
{
  struct window *w = data;
  if (e->op == OP_LOAD && (e->counters & w->counter->counters)
      && (e->counters & w->centre->counters))
    {
      const struct poly *address
          = loose_poly (e->arg[0]),
          *along = poly_coefficient (address, w->counter),
          *both = poly_add (along, poly_coefficient (address, w->centre));
      w->is_refuted |= !both || both->n || !along->n;
    }
  return e->traits & HAS_LOAD ? NULL : e;
}

/* Whether a store among STEPS moves with COUNTER.  */
static bool
stores_along (const step_vec *steps, const struct expr *counter)
{
  FOR_EACH (step, *steps)
    if (step->loop
            ? stores_along (&step->loop->body, counter)
            : step->target && (step->target->counters & counter->counters))
      return true;
  return false;
}

/* Whether the loop at STEP gathers a window that slides with OUTER.  */
static bool
slides_with (struct step *step, const struct region_loop *outer)
{
  const struct region_loop *loop = step->loop;
  struct window w = { loop->counter, outer->counter, false };
  if (loop->stride || outer->stride || !expr_is_static (loop->first)
      || !find_radius (loop->first, w.centre)
      || !expr_contains (loop->again, w.centre)
      || stores_along (&loop->body, w.counter))
    return false;
  step_rewrite (step, check_load, &w);
  return !w.is_refuted;
}

/* Rebase the windows among STEPS, which are within the DEPTH loops AROUND.  */
static void
rebase_in (const step_vec *steps, const struct region_loop **around, int depth)
{
  FOR_EACH (step, *steps)
    {
      struct region_loop *loop = step->loop;
      if (!loop || depth == MAX_DEPTH)
        continue;
      around[depth] = loop;
      rebase_in (&loop->body, around, depth + 1);
      for (int d = 0; d < depth; d++)
        if (slides_with (step, around[d]))
          {
            struct expr *centre = around[d]->counter,
                        *start
                        = expr_sub (centre, find_radius (loop->first, centre));
            step_replace (step, loop->counter,
                          expr_add (loop->counter, start));
            loop->first = expr_sub (loop->first, start);
          }
    }
}

void
rebase_windows (struct region *region)
{
  const struct region_loop *around[MAX_DEPTH];
  rebase_in (&region->body, around, 0);
}

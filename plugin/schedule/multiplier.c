/* Loops that say how many results share one input, which is mostly 1.  A
   mistake here costs only speed.  */

#include "schedule/multiplier.h"

#include "schedule/channels.h"
#include "schedule/estimate/form.h"

/* Whether STMT sums along each element of counter CHANNEL by itself, for
   COUNT results that are side by side along counter DIM.  */
static bool
multiplies_channels (const struct statement *stmt, int dim, int channel,
                     const struct poly *count)
{
  unsigned results = access_dims (last_assignment (stmt)->write);
  bool repeats = false;
  FOR_EACH (access, stmt->accesses)
    {
      if (is_interleaved (access, dim, channel, count))
        continue;
      unsigned dims = access_dims (access);
      if (access->is_write || (dims >> dim & 1) || !(dims & ~results)
          || access_stride (access, channel) != STRIDE_UNIT)
        return false;
      repeats = true;
    }
  return repeats && (results >> dim & 1);
}

/* Return the variable that P is, or null.  */
static struct expr *
sole_variable (const struct poly *p)
{
  struct expr *e = p ? poly_to_expr (p) : NULL;
  while (e && e->op == OP_CONVERT)
    e = e->arg[0];
  return e && e->op == OP_VAR && expr_is_invariant (e) && is_integer (e->type)
                 && e->type.kind != KIND_POINTER
             ? e
             : NULL;
}

struct expr *
find_multiplier (const struct schedule *schedule)
{
  FOR_EACH_BIT (i, schedule->hot)
    {
      const struct statement *stmt = schedule->scop->statements.at[i];
      const struct form *form = innermost_form (schedule->form, i);
      const struct product *p = form ? form->product : NULL;
      for (int d = 1; p && d < stmt->depth; d++)
        {
          const struct poly *count = run_time_trips (stmt->loops[d]);
          struct expr *var = sole_variable (count);
          if (var
              && ((d == p->side[ROWS].dim && stmt->loops[d]->is_strip)
                  || multiplies_channels (stmt, d, d - 1, count)))
            return var;
        }
    }
  return NULL;
}

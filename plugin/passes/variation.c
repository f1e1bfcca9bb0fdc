/* Which values differ between the iterations of a loop that run at once.

   A load from a uniform address is uniform, since no iteration writes what
   another reads.  */

#include "passes/variation.h"

bool
is_varying (const struct variation *v, const struct expr *e)
{
  if (e->op == OP_VAR)
    return e->var->id < v->n_vars && v->varies[e->var->id];
  for (int i = 0; i < e->n_args; i++)
    if (is_varying (v, e->arg[i]))
      return true;
  return false;
}

int
count_assignments (const struct variation *v, const struct expr *var)
{
  return var->var->id < v->n_vars ? v->assignments[var->var->id] : 0;
}

/* Note the variables that vary by BLOCK, which only some iterations run if it
   IS_DIVERGENT.  The others never read a variable that has no other
   assignment.  Return whether any is new.  */
static bool
propagate (struct variation *v, const struct stmt *loop, const stmt_vec *block,
           bool is_divergent)
{
  bool has_changed = false;
  FOR_EACH (stmt, *block)
    {
      bool varies = stmt->value && is_varying (v, stmt->value);
      struct expr *var = stmt->target;
      if (stmt->kind == STMT_FOR)
        {
          var = stmt->ranges.at[0].var;
          varies = is_varying (v, stmt->ranges.at[0].first)
                   || is_varying (v, stmt->ranges.at[0].last);
        }
      if (var && var->op == OP_VAR && !v->varies[var->var->id]
          && (varies || (is_divergent && count_assignments (v, var) > 1))
          && !expr_vec_has (&loop->shared, var))
        has_changed = v->varies[var->var->id] = true;

      /* All the iterations go round a loop that settles.  */
      varies &= !stmt->settles;
      has_changed |= propagate (v, loop, &stmt->body, is_divergent || varies);
      has_changed
          |= propagate (v, loop, &stmt->otherwise, is_divergent || varies);
    }
  return has_changed;
}

struct variation
find_variation (const struct stmt *loop)
{
  struct ir *ir = loop->ir;
  struct variation v = { ir->vars.n, NEW_ARRAY (ir->arena, bool, ir->vars.n),
                         NEW_ARRAY (ir->arena, int, ir->vars.n) };
  expr_vec assigned = { 0 };
  list_targets (loop, OP_VAR, &assigned);
  FOR_EACH (var, assigned)
    v.assignments[var->var->id]++;
  v.varies[loop->ranges.at[0].var->var->id] = true;
  if (loop->slot)
    v.varies[loop->slot->var->id] = true;
  while (propagate (&v, loop, &loop->body, false))
    ;
  return v;
}

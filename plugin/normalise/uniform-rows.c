/* Taking the rows of a table, each of which has its own two ends, for equally
   long.  */

#include "normalise/resolver.h"

/* Return how far the pointer LOAD is past the pointer OTHER in memory, or 0
   unless they are members of one record that the counters choose.  */
static int64_t
member_distance (struct expr *load, struct expr *other)
{
  int64_t distance = 0;
  if (load->op == OP_LOAD && other->op == OP_LOAD
      && expr_is_static (load->arg[0]))
    poly_gap (poly_of_index (load->arg[0]), poly_of_index (other->arg[0]),
              &distance);
  return distance;
}

/* Whether D has run in this iteration, if GUARD holds at PLACE.  */
static bool
dominates (const struct definition *d, struct expr *guard,
           const struct place *place)
{
  for (; place->steps != d->steps && place->outer; place = place->outer)
    guard = place->guard;
  return place->steps == d->steps && expr_implies (guard, d->guard);
}

void
assume_uniform_rows (struct resolver *r, const struct step *step,
                     struct expr *guard, struct place place)
{
  struct expr *ends[2] = { step->target, r->partner[step->target->var->id] },
              *first[2];
  const struct definition *earlier = &r->computed[ends[1]->var->id];
  if (!dominates (earlier, guard, &place))
    return;
  if (member_distance (r->computed[ends[0]->var->id].value,
                       r->computed[ends[1]->var->id].value)
      > 0)
    ends[0] = ends[1], ends[1] = step->target;
  for (int i = 0; i < 2; i++)
    {
      struct expr *load = r->computed[ends[i]->var->id].value;
      for (int k = r->stand_ins.n - 1; k >= 0; k--)
        load = expr_replace (load, r->stand_ins.at[k], r->initials.at[k]);
      if (!expr_is_invariant (load->arg[0]))
        return;
      struct step *preload = add_preload (r, step, guard, load, place);
      preload->is_safe = false;
      preload->record = (struct record){ 0 };
      preload->is_first_only = true;
      first[i] = expr_to_index (preload->target);
    }
  struct expr *length = expr_sub (first[1], first[0]);
  struct expr *own = expr_unary (
      OP_BARRIER, expr_sub (expr_to_index (ends[1]), expr_to_index (ends[0])));

  struct expr *differs[] = { expr_lt (own, length), expr_lt (length, own) };
  for (int i = 0; i < 2; i++)
    {
      struct step *leave = step_append (place.steps, STEP_LEAVE, step->origin,
                                        expr_and (guard, differs[i]));
      leave->leaves = LEAVE_IF_JAGGED;
    }
  if (ends[1] == step->target
      || (earlier->steps == place.steps && earlier->guard == guard))
    bind_value (r, ends[1], expr_add (ends[0], length));
  else
    bind_value (r, ends[0], expr_add (ends[1], expr_sub (first[0], first[1])));
}

struct row_ends
{
  struct resolver *r;
  expr_vec pointers, seen;
};

/* Collect the loaded pointers from which E is computed.  */
static struct expr *
find_row_ends (struct expr *e, void *data)
{
  struct row_ends *ends = data;
  struct expr *value = e->op == OP_VAR && e->var->id < ends->r->n_lifted
                               && !ends->r->varies[e->var->id]
                           ? ends->r->computed[e->var->id].value
                           : NULL;
  if (value && value->op == OP_LOAD)
    expr_vec_add (&ends->pointers, e);
  else if (value && value->size < 16 && ends->pointers.n <= 2
           && !expr_vec_has (&ends->seen, e))
    {
      expr_vec_add (&ends->seen, e);
      expr_rewrite (value, find_row_ends, data);
    }
  return NULL;
}

void
try_uniform_rows (struct resolver *r, struct expr *again)
{
  struct row_ends ends = { .r = r };
  expr_rewrite (again, find_row_ends, &ends);
  if (ends.pointers.n != 2)
    return;
  struct expr *a = ends.pointers.at[0], *b = ends.pointers.at[1];
  if (a->type.kind != KIND_POINTER || b->type.kind != KIND_POINTER
      || r->partner[a->var->id] || r->partner[b->var->id]
      || !member_distance (r->computed[a->var->id].value,
                           r->computed[b->var->id].value))
    return;
  r->partner[a->var->id] = b;
  r->partner[b->var->id] = a;
  r->must_restart = true;
}

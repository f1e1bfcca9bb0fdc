/* What GCC's vectoriser may be told about a loop.

   Told that the iterations are independent, it also ignores the dependences
   within one iteration that it cannot analyse.  It then moves the stores of an
   interleaved group down to the last, and the loads up to the first.  */

#include "passes/passes.h"
#include "ir/poly.h"

#include <stdlib.h>

struct survey
{
  const struct range *range;
  expr_vec stores;  /* Those so far.  */
  expr_vec unclear; /* Stores that a later access may meet, unknown to GCC. */
  expr_vec strided; /* Accesses that may belong to an interleaved group.  */
};

/* Whether GCC is sure to see it if the accesses A and B meet.  */
static bool
is_clear (const struct expr *a, const struct expr *b)
{
  int64_t gap;
  return poly_is_constant (
             poly_sub (poly_of_index (b->arg[0]), poly_of_index (a->arg[0])),
             &gap)
         && (gap >= type_bytes (a->type) || gap <= -type_bytes (b->type)
             || (gap == 0 && same_type (a->type, b->type)));
}

static struct expr *
note_access (struct expr *e, void *data)
{
  struct survey *s = data;
  if (e->op != OP_LOAD)
    return e->traits & HAS_LOAD ? NULL : e;

  const struct poly *address = poly_of_index (e->arg[0]);
  int64_t bytes;
  FOR_EACH (store, s->stores)
    if (store->group == e->group && !is_clear (store, e))
      expr_vec_add (&s->unclear, store);
  if (expr_contains (e, s->range->var)
      && !(poly_is_constant (poly_coefficient (address, s->range->var), &bytes)
           && s->range->step == 1 && llabs (bytes) == type_bytes (e->type)))
    expr_vec_add (&s->strided, e);
  return NULL;
}

static void
survey_block (struct survey *s, const stmt_vec *block)
{
  FOR_EACH (stmt, *block)
    {
      if (stmt->value)
        expr_rewrite (stmt->value, note_access, s);
      if (stmt->target && stmt->target->op == OP_LOAD)
        {
          expr_rewrite (stmt->target, note_access, s);
          expr_vec_add (&s->stores, stmt->target);
        }
      survey_block (s, &stmt->body);
      survey_block (s, &stmt->otherwise);
    }
}

bool
may_assert_independence (const struct stmt *loop)
{
  struct survey s = { .range = &loop->ranges.at[0] };
  survey_block (&s, &loop->body);
  FOR_EACH (store, s.unclear)
    FOR_EACH (access, s.strided)
      if (store->group == access->group)
        return false;
  return true;
}

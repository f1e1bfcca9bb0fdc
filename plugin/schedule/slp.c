/* The vectors that GCC finds within one statement, and the idioms.

   It unrolls short loops before the plugin sees them.  Its vectoriser later
   joins the copies again, as superword-level parallelism.  */

#include "schedule/summary.h"

enum
{
  MIN_COPIES = 4
};

/* Whether B does what A does, each load at the same element or at the next.
   Note in *BYTES the size of the narrowest element that moves on.  */
static bool
is_next_copy (struct expr *a, struct expr *b, int *bytes)
{
  int64_t gap;
  if (a == b)
    return true;
  if (a->op != b->op || a->n_args != b->n_args || !same_type (a->type, b->type)
      || (a->op == OP_CALL && a->callee != b->callee))
    return false;
  if (a->op == OP_LOAD)
    {
      *bytes = *bytes && *bytes < type_bytes (a->type) ? *bytes
                                                       : type_bytes (a->type);
      return poly_gap (poly_of_index (b->arg[0]), poly_of_index (a->arg[0]),
                       &gap)
             && gap == type_bytes (a->type);
    }
  for (int i = 0; i < a->n_args; i++)
    if (!is_next_copy (a->arg[i], b->arg[i], bytes))
      return false;
  return true;
}

/* Append to TERMS those of the sum E, but for its start, which is TARGET.  */
static void
list_terms (struct expr *e, const struct expr *target, expr_vec *terms)
{
  if (e->op == OP_CONVERT && is_integer (e->type)
      && is_integer (e->arg[0]->type) && e->type.bits == e->arg[0]->type.bits)
    list_terms (e->arg[0], target, terms);
  else if (e->op == OP_ADD)
    for (int i = 0; i < 2; i++)
      list_terms (e->arg[i], target, terms);
  else if (e != target && e->op != OP_CONST)
    VEC_PUSH (e->ir->arena, *terms, e);
}

/* Return how many lanes the VALUES fill, if they fall into runs of copies, and
   otherwise 1.  So must the TARGETS that they go to, if there are any.  */
static int
count_joined (const struct target *target, const expr_vec *values,
              const expr_vec *targets)
{
  int runs = 1, bytes = 0;
  for (int i = 1; i < values->n; i++)
    {
      int own = bytes;
      if (is_next_copy (values->at[i - 1], values->at[i], &own)
          && (!targets->n
              || is_next_copy (targets->at[i - 1], targets->at[i], &own)))
        bytes = own;
      else
        runs++;
    }
  if (!bytes || values->n < MIN_COPIES * runs)
    return 1;
  int lanes = target->integer_vector_bytes / bytes;
  while (lanes > 1 && values->n / runs % lanes != 0)
    lanes /= 2;
  return lanes > 1 ? lanes : 1;
}

int
slp_lanes (const struct target *target, const assignment_vec *body)
{
  expr_vec values = { 0 }, targets = { 0 };
  FOR_EACH (a, *body)
    if (!target->vectorises || !expr_is (a->condition, true))
      return 1;
    else if (a->target->op == OP_LOAD && body->n > 1)
      {
        VEC_PUSH (a->value->ir->arena, values, a->value);
        VEC_PUSH (a->value->ir->arena, targets, a->target);
      }
    else if (body->n == 1
             && (is_integer (a->value->type) || target->may_reassociate))
      list_terms (a->value, a->target, &values);
  return count_joined (target, &values, &targets);
}

static const struct expr *
unconverted (const struct expr *e)
{
  return e->op == OP_CONVERT ? unconverted (e->arg[0]) : e;
}

bool
sums_differences (const assignment_vec *body)
{
  expr_vec terms = { 0 };
  if (body->n == 1 && is_integer (body->at[0]->value->type))
    list_terms (body->at[0]->value, body->at[0]->target, &terms);
  const struct expr *e = terms.n == 1 ? unconverted (terms.at[0]) : NULL;
  if (!e || e->op != OP_ABS || (e = unconverted (e->arg[0]))->op != OP_SUB)
    return false;
  return unconverted (e->arg[0])->type.bits == 8
         && unconverted (e->arg[1])->type.bits == 8;
}

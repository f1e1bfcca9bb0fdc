/* Finding the reductions over the grid of a launch.  */

#include "schedule/device/reductions.h"

#include "ir/extrema.h"
#include "schedule/summary.h"

enum
{
  /* Each takes up to 2 KiB of local memory, beside any tiles.  */
  MAX_REDUCTIONS = 4
};

/* Move to the condition of A the tests by which its value chooses to be what
   the target is already.  */
static void
peel_choices (struct assignment *a)
{
  struct expr *e = a->value, *old = a->target;
  if (e->op == OP_SELECT && !expr_contains (e->arg[0], old)
      && (e->arg[1] == old || e->arg[2] == old))
    {
      bool if_true = e->arg[2] == old;
      a->condition = expr_and (a->condition,
                               if_true ? e->arg[0] : expr_not (e->arg[0]));
      a->value = e->arg[if_true ? 1 : 2];
      peel_choices (a);
    }
  else if (e->op == OP_OR && (e->arg[0] == old || e->arg[1] == old)
           && !(e->traits & HAS_DIVISION))
    {
      a->condition = expr_and (a->condition, e->arg[e->arg[0] == old]);
      a->value = expr_bool (e->ir, true);
    }
}

/* If A keeps a running extremum and does nothing else, say so in UPDATE.  */
static bool
is_extremum (const struct assignment *a, struct update *update)
{
  struct expr *mask = expr_bool (a->value->ir, true), *test = mask;
  expr_vec conjuncts = { 0 }, state = { 0 };
  expr_conjuncts (a->condition, &conjuncts);
  FOR_EACH (conjunct, conjuncts)
    if (expr_is (test, true) && !expr_contains (conjunct, a->target))
      mask = expr_and (mask, conjunct);
    else
      test = expr_and (test, conjunct);

  stmt_vec run = { 0 };
  emit_assign (emit_if (&run, test), a->target, a->value);
  expr_vec_add (&state, a->target);
  const struct extrema *x = find_extrema (&run, &state);
  if (!x)
    return false;
  const struct extremum *e = x->all.at[0];
  *update
      = (struct update){ is_integer (a->target->type) ? UPDATE_BY_OPERATION
                                                      : UPDATE_EXTREMUM,
                         e->is_maximum ? OP_MAX : OP_MIN,
                         expr_and (mask, e->mask), e->term, e->needs_numbers };
  return true;
}

static bool
find_update (struct job *job, const struct statement *stmt,
             struct update *update)
{
  struct assignment a = *sole_assignment (stmt), *body = &a;
  FOR_EACH (access, stmt->accesses)
    if (access->array == a.write->array ? access->ref != a.target
                                        : access->is_write)
      return false;
  if (a.target->type.kind == KIND_POINTER)
    return false;
  peel_choices (&a);
  if (a.value->op == OP_CONST)
    {
      *update = (struct update){ UPDATE_FLAG, OP_BIT_OR, a.condition, a.value,
                                 false };
      return !expr_contains (a.condition, a.target);
    }
  if (a.target->type.kind == KIND_BOOL)
    return false;
  if (is_extremum (&a, update))
    return true;

  struct statement peeled = *stmt;
  peeled.body.at = &body;
  *update = (struct update){ .op = reduction_op (job, &peeled) };
  return update->op != REDUCTION_NONE
         && (is_integer (a.target->type) || update->op == OP_ADD
             || update->op == OP_MUL);
}

const struct update *
update_of (struct job *job, const struct statement *stmt)
{
  void **known = ANSWER (job, "update", stmt);
  if (!*known)
    {
      struct update *update = NEW (job->arena, struct update);
      *known = find_update (job, stmt, update) ? (void *)update : known;
    }
  return *known == known ? NULL : *known;
}

bool
update_alike (struct job *job, const struct statement *stmt,
              const struct statement *other)
{
  const struct update *a = update_of (job, stmt), *b = update_of (job, other);
  return a && b && a->kind == b->kind && a->op == b->op
         && (a->kind != UPDATE_FLAG || a->term == b->term)
         && sole_assignment (stmt)->target == sole_assignment (other)->target;
}

/* Return the members of NEST that touch the array of WRITE, if they are all
   like updates of one element.  Otherwise return none.  */
static statement_set
updates_beside (const struct nest *nest, const struct access *write)
{
  statement_set updates = 0;
  FOR_EACH (access, write->array->accesses)
    {
      int i = access->stmt->id;
      if (access->is_opaque)
        return 0;
      if (!(nest->members & BIT (i)))
        continue;
      if (!update_alike (nest->job, write->stmt, access->stmt)
          || (access_dims (access) & nest->member[i]->free_dims))
        return 0;
      updates |= BIT (i);
    }
  return updates;
}

reduction_vec
find_reductions (const struct nest *nest)
{
  reduction_vec reductions = { 0 };
  statement_set found = 0;
  FOR_EACH_BIT (i, nest->tried & TRIED_SKEW ? 0 : nest->members)
    {
      const struct statement *stmt = nest_statement (nest, i);
      struct access *write = sole_assignment (stmt)->write;
      statement_set updates
          = !(found & BIT (i)) && nest_dependence (nest, i, i)
                ? updates_beside (nest, write)
                : 0;
      if (!updates || reductions.n == MAX_REDUCTIONS)
        continue;
      struct reduction *r = NEW (nest->job->arena, struct reduction);
      *r = (struct reduction){ updates, update_of (nest->job, stmt), write };
      VEC_PUSH (nest->job->arena, reductions, r);
      found |= updates;
    }
  return reductions;
}

const struct nest *
nest_without (const struct nest *nest, const reduction_vec *reductions)
{
  if (reductions->n == 0)
    return nest;
  int n = nest->scop->statements.n;
  struct nest *rest = nest_subset (nest, nest->members);
  rest->dependences = NEW_ARRAY (nest->job->arena, isl_map *, n * n);
  for (int k = 0; k < n * n; k++)
    rest->dependences[k] = nest->dependences[k];
  FOR_EACH (r, *reductions)
    FOR_EACH_BIT (i, r->updates)
      FOR_EACH_BIT (j, r->updates)
        rest->dependences[i * n + j] = NULL;
  return rest;
}

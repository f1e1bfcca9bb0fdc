/* Taking tests on data out of the loops in which they do not change.

   The model has a test in each instance, though the source makes it around
   whole loops.  GCC unswitches only short loops, and never a mask.  */

#include "passes/loops.h"

#include "ir/region.h"

/* Return the first conjuncts of CONDITION, as far as EFFECTS leave them as
   they are.  */
static struct expr *
invariant_prefix (const struct effects *effects, struct expr *condition)
{
  expr_vec conjuncts = { 0 };
  struct expr *prefix = expr_bool (condition->ir, true);
  expr_conjuncts (condition, &conjuncts);
  FOR_EACH (conjunct, conjuncts)
    {
      if (!is_invariant (effects, conjunct) || conjunct->traits & HAS_CALL)
        break;
      prefix = expr_and (prefix, conjunct);
    }
  return prefix;
}

/* Return BLOCK without the tests that have become true.  */
static stmt_vec
without_truths (const stmt_vec *block)
{
  stmt_vec result = { 0 };
  FOR_EACH (stmt, *block)
    {
      stmt->body = without_truths (&stmt->body);
      if (stmt->kind == STMT_IF && expr_is (stmt->value, true))
        emit_all (&result, &stmt->body);
      else
        emit_stmt (&result, stmt);
    }
  return result;
}

/* Return a copy of STMTS for when TEST holds.  */
static stmt_vec
assuming (const stmt_vec *stmts, struct expr *test)
{
  expr_vec conjuncts = { 0 }, truths = { 0 };
  expr_conjuncts (test, &conjuncts);
  while (truths.n < conjuncts.n)
    VEC_PUSH (test->ir->arena, truths, expr_bool (test->ir, true));
  stmt_vec copy = { 0 };
  emit_replaced (&copy, stmts, conjuncts.n, conjuncts.at, truths.at);
  return without_truths (&copy);
}

/* Return the tests that STMT begins with, if EFFECTS leave those as they are.
   Evaluating the result does nothing that STMT would not.  */
static struct expr *
first_tests (const struct effects *effects, const struct stmt *stmt)
{
  if (stmt->kind != STMT_FOR && stmt->kind != STMT_IF)
    return expr_bool (stmt->ir, true);
  struct expr *test
      = stmt->kind == STMT_FOR ? has_iterations (stmt) : stmt->value,
      *prefix = invariant_prefix (effects, test);
  return prefix == test && stmt->body.n
             ? expr_and (test, first_tests (effects, stmt->body.at[0]))
             : prefix;
}

/* Return a test on data that differs between the iterations of LOOP, and that
   each of those makes around an inner loop or in it.  Or else return null.  */
static struct expr *
find_skipping_test (const struct stmt *loop)
{
  struct expr *counter = range_of (loop)->var;
  struct effects all = effects_of (loop), effects = all;
  effects.variables = (expr_vec){ 0 };
  FOR_EACH (var, all.variables)
    if (var != counter)
      expr_vec_add (&effects.variables, var);
  FOR_EACH (stmt, loop->body)
    {
      struct expr *test = first_tests (&effects, stmt);
      if ((stmt->kind == STMT_FOR || holds_loop (stmt))
          && expr_contains (conjuncts_that_are (test, false), counter))
        return test;
    }
  return NULL;
}

/* The iterations of LOOP that would run at once do so only if all pass its
   test.  They then need no mask.  */
static void
unswitch_groups (struct job *job, stmt_vec *block, struct stmt *loop,
                 const struct stmt *owner)
{
  (void)owner;
  int at_once = (loop->lanes + !loop->lanes) * (loop->copies + !loop->copies);
  struct expr *test
      = at_once > 1 && !loop->shared.n ? find_skipping_test (loop) : NULL;
  if (!test)
    {
      emit_stmt (block, loop);
      return;
    }
  struct range *range = range_of (loop);
  int64_t width = range->step * at_once;
  struct expr *first = new_index (job->ir, "group");
  struct stmt *groups = emit_for (block, first, range->first,
                                  emit_let (block, "last", range->last));
  range_of (groups)->step = width;
  block = &groups->body;
  range->first = first;
  range->last = emit_var (
      block, "last",
      expr_min (expr_plus (first, width - 1), range_of (groups)->last));

  struct expr *all = emit_var (block, "all", expr_bool (job->ir, true));
  struct stmt *survey = emit_for (block, range->var, first, range->last);
  emit_assign (&survey->body, all, expr_and (all, test));

  struct stmt *choice = emit_with_value (block, STMT_IF, all),
              *scalar
              = emit_for (&choice->otherwise, range->var, first, range->last);
  range_of (survey)->step = range_of (scalar)->step = range->step;
  emit_replaced (&scalar->body, &loop->body, loop->slot != NULL, &loop->slot,
                 (struct expr *[]){ expr_index (job->ir, 0) });
  loop->body = assuming (&loop->body, test);
  emit_stmt (&choice->body, loop);
}

/* If all that LOOP does is under invariant tests on data, as after a jam of
   rows that may be skipped, give it a version for when all of those hold.  It
   does not run if none does.  All the lanes of an OWNER must agree on them. */
static void
unswitch_loop (struct job *job, stmt_vec *block, struct stmt *loop,
               const struct stmt *owner)
{
  struct effects effects = effects_of (owner ? owner : loop);
  expr_vec tests = { 0 };
  bool is_all_tested = true;
  FOR_EACH (stmt, loop->body)
    if (stmt->kind != STMT_IF || stmt->otherwise.n)
      is_all_tested = false;
    else
      expr_vec_add (&tests, invariant_prefix (&effects, stmt->value));
  struct expr *all = expr_bool (job->ir, true), *any = expr_not (all);
  FOR_EACH (test, tests)
    {
      is_all_tested &= !expr_is_static (test);
      all = expr_and (all, test);
      any = expr_or (any, test);
    }
  if (!is_all_tested || !tests.n || (tests.n > 1 && holds_loop (loop)))
    {
      emit_stmt (block, loop);
      return;
    }
  struct stmt *choice = emit_with_value (
      block, STMT_IF, expr_and (has_iterations (loop), all));
  choice->body = assuming (&(stmt_vec){ &loop, 1 }, all);
  if (tests.n > 1)
    emit_stmt (
        emit_if (&choice->otherwise, expr_and (has_iterations (loop), any)),
        loop);
}

void
unswitch_loops (struct job *job, struct kernel *kernel)
{
  rewrite_loops (job, kernel, unswitch_groups);
  rewrite_loops (job, kernel, unswitch_loop);
}

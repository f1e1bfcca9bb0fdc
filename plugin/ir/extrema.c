/* Recognising running minima and maxima, and what is recorded beside them.

   The statements are executed symbolically, and the new value of each variable
   is made a decision tree.  So it does not matter how they are spelt.  */

#include "ir/extrema.h"

enum
{
  /* Nothing with more tests in a row, or with more nodes, is looked into.  */
  MAX_DECISIONS = 6,
  MAX_VALUE_SIZE = 3000
};

/* Each of VARS has the value in the same place of VALUES.  */
struct bindings
{
  expr_vec vars, values;
  expr_vec errno_calls; /* Those on the way, whether used or not.  */
};

static struct expr *
evaluated (struct expr *e, const struct bindings *b)
{
  return expr_replace_all (e, b->vars.n, b->vars.at, b->values.at);
}

static void
bind (struct bindings *b, struct expr *var, struct expr *value)
{
  int at = expr_vec_add (&b->vars, var);
  if (at == b->values.n)
    VEC_PUSH (var->ir->arena, b->values, value);
  b->values.at[at] = value;
}

static struct expr *
note_errno_call (struct expr *e, void *calls)
{
  if (e->op == OP_CALL && e->callee->errno_effect != ERRNO_UNTOUCHED)
    expr_vec_add (calls, e);
  return e->traits & HAS_CALL ? NULL : e;
}

/* Update B by BLOCK, which runs if GUARD holds.  Return false if the values
   grow too large.  */
static bool
execute (struct bindings *b, const stmt_vec *block, struct expr *guard)
{
  FOR_EACH (stmt, *block)
    {
      if (stmt->kind != STMT_ASSIGN && stmt->kind != STMT_IF)
        return false;
      struct expr *value = evaluated (stmt->value, b);
      if (value->size > MAX_VALUE_SIZE / 2 || guard->size > MAX_VALUE_SIZE / 2)
        return false;
      expr_rewrite (value, note_errno_call, &b->errno_calls);
      if (stmt->kind == STMT_ASSIGN)
        bind (b, stmt->target,
              expr_select (guard, value, evaluated (stmt->target, b)));
      else if (!execute (b, &stmt->body, expr_and (guard, value))
               || !execute (b, &stmt->otherwise,
                            expr_and (guard, expr_not (value))))
        return false;
    }
  FOR_EACH (value, b->values)
    if (value->size > MAX_VALUE_SIZE)
      return false;
  return true;
}

static bool
is_choice (const struct expr *e)
{
  return eager_operands (e) < e->n_args || e->op == OP_NOT;
}

/* Return E where the test ATOM has the OUTCOME.  */
static struct expr *
given (struct expr *e, struct expr *atom, bool outcome)
{
  return expr_replace_all (e, 2, (struct expr *[]){ atom, expr_not (atom) },
                           (struct expr *[]){ expr_bool (e->ir, outcome),
                                              expr_bool (e->ir, !outcome) });
}

/* Return E as a tree that makes each test once, and in the order of E.  It has
   at most DEPTH levels.  A number with none of VARS is a leaf.  */
static struct expr *
decided (struct expr *e, const expr_vec *vars, int depth)
{
  if (!is_choice (e) || depth == 0
      || (e->type.kind != KIND_BOOL && !expr_contains_any (e, vars)))
    return e;
  struct expr *atom = e;
  while (is_choice (atom))
    atom = atom->arg[0];
  return expr_select (atom, decided (given (e, atom, true), vars, depth - 1),
                      decided (given (e, atom, false), vars, depth - 1));
}

/* Return the new value of VAR under B, once the flags of X have settled.  */
static struct expr *
steady_value (struct expr *var, const struct bindings *b,
              const struct extrema *x)
{
  return decided (expr_replace_all (evaluated (var, b), x->flags.n,
                                    x->flags.at, x->settled.at),
                  &b->vars, MAX_DECISIONS);
}

/* Add FLAG to X if it steers one of the numbers in STATE, and has a value from
   which it never moves.  */
static void
note_flag (struct extrema *x, struct expr *flag, const struct bindings *b,
           const expr_vec *state)
{
  bool steers = false;
  FOR_EACH (var, *state)
    steers |= var->type.kind != KIND_BOOL
              && expr_contains (evaluated (var, b), flag);
  for (int value = 0; steers && value < 2; value++)
    if (expr_is (decided (given (evaluated (flag, b), flag, value), &b->vars,
                          MAX_DECISIONS),
                 value))
      {
        expr_vec_add (&x->flags, flag);
        VEC_PUSH (flag->ir->arena, x->settled, expr_bool (flag->ir, value));
        return;
      }
}

enum op
extremum_op (const struct expr *e, const struct expr *var)
{
  enum op op = e->op == OP_CALL ? e->callee->extremum : e->op;
  return (op == OP_MIN || op == OP_MAX)
                 && (e->arg[0] == var || e->arg[1] == var)
             ? op
             : OP_CONST;
}

/* Return the test under which TREE gives E's variable another value, and make
   that its term.  Return null if there are several.  A MIN or MAX of integers
   takes a tie if E does.  */
static struct expr *
change_test (struct extremum *e, struct expr *tree)
{
  if (tree == e->var)
    return expr_bool (tree->ir, false);
  if (tree->op == OP_SELECT && expr_contains (tree, e->var))
    {
      struct expr *yes = change_test (e, tree->arg[1]),
                  *no = change_test (e, tree->arg[2]);
      return yes && no ? expr_select (tree->arg[0], yes, no) : NULL;
    }
  enum op op = extremum_op (tree, e->var),
          order = e->takes_ties && is_integer (tree->type) ? OP_LE : OP_LT;
  struct expr *term
      = op == OP_CONST ? tree : tree->arg[tree->arg[0] == e->var];
  if (e->term && e->term != term)
    return NULL;
  e->term = term;
  if (op == OP_CONST)
    return expr_bool (tree->ir, true);
  e->operation = tree;
  return op == OP_MAX ? expr_binary (order, e->var, term)
                      : expr_binary (order, term, e->var);
}

/* Whether TEST evaluates nothing that may trap by the outcome of COMPARISON,
   which alone has VAR.  */
static bool
compares_last (const struct expr *test, const struct expr *comparison,
               const struct expr *var)
{
  for (int i = 0; is_choice (test) && i < test->n_args; i++)
    if (!compares_last (test->arg[i], comparison, var)
        || (i > 0 && expr_contains (test->arg[0], var)
            && may_trap_beyond (test->arg[i], comparison)))
      return false;
  return true;
}

/* Whether the test of E needs COMPARISON, of its variable and its term, to
   have the OUTCOME, and has none of VARS otherwise.  If so, describe E.  */
static bool
is_decided_by (struct extremum *e, struct expr *comparison, bool outcome,
               const expr_vec *vars)
{
  struct expr *mask
      = decided (given (e->test, comparison, outcome), vars, MAX_DECISIONS);
  if (expr_contains_any (mask, vars)
      || !expr_is (
          decided (given (e->test, comparison, !outcome), vars, MAX_DECISIONS),
          false))
    return false;
  e->is_maximum = (comparison->arg[0] == e->var) == outcome;
  e->takes_ties = (comparison->op == OP_LE) == outcome;
  e->mask = mask;
  e->comparison = outcome ? comparison : expr_not (comparison);
  e->needs_numbers
      = e->var->type.kind == KIND_REAL && (!outcome || e->operation);
  FOR_EACH (value, e->values)
    if (may_trap_beyond (value, comparison))
      return false;
  return !(e->needs_numbers && is_masked (e))
         && compares_last (e->test, comparison, e->var);
}

/* Whether E, whose test has its own variable, is an extremum.  */
static bool
find_comparison (struct extremum *e, const expr_vec *vars)
{
  struct expr *sides[] = { e->var, e->term };
  for (int k = 0; k < 8; k++)
    {
      struct expr *comparison
          = expr_binary (k & 2 ? OP_LE : OP_LT, sides[k & 1], sides[!(k & 1)]);
      if (op_is_comparison (comparison->op)
          && is_decided_by (e, comparison, k < 4, vars))
        return true;
    }
  return false;
}

/* Have CHANGE, which is no extremum itself, follow one of X.  */
static bool
add_follower (struct extrema *x, const struct extremum *change)
{
  FOR_EACH (e, x->all)
    if (e->test == change->test)
      {
        expr_vec_add (&e->followers, change->var);
        VEC_PUSH (e->var->ir->arena, e->values, change->term);
        return true;
      }
  return false;
}

/* Whether each iteration makes CALL for one of the tests of X.  */
static bool
always_calls (const struct extrema *x, const struct expr *call)
{
  FOR_EACH (e, x->all)
    if (always_evaluates (e->test, call))
      return true;
  return false;
}

/* Add to X the extrema that explain all that B does to STATE, or return false.
   TAKES_TIES says how to read a MIN or MAX of integers.  */
static bool
explain (struct extrema *x, const struct bindings *b, const expr_vec *state,
         bool takes_ties)
{
  VEC (struct extremum *) others = { 0 };
  x->all.n = 0;
  FOR_EACH (var, *state)
    {
      struct arena *arena = var->ir->arena;
      struct expr *tree = steady_value (var, b, x);
      if (tree == var || expr_vec_has (&x->flags, var))
        continue;
      struct extremum *e = NEW (arena, struct extremum);
      *e = (struct extremum){ .var = var, .takes_ties = takes_ties };
      e->test = change_test (e, tree);
      if (!e->test || !e->term || var->type.kind == KIND_BOOL
          || expr_contains_any (e->term, &b->vars))
        return false;
      e->test = decided (e->test, &b->vars, MAX_DECISIONS);
      if (expr_contains (e->test, var))
        VEC_PUSH (arena, x->all, e);
      else
        VEC_PUSH (arena, others, e);
    }
  FOR_EACH (change, others)
    if (!add_follower (x, change))
      return false;
  FOR_EACH (e, x->all)
    if (!find_comparison (e, &b->vars))
      return false;
  FOR_EACH (call, b->errno_calls)
    if (!always_calls (x, call))
      return false;
  return x->all.n > 0;
}

const struct extrema *
find_extrema (const stmt_vec *run, const expr_vec *state)
{
  struct bindings b = { 0 };
  if (!run->n || !execute (&b, run, expr_bool (run->at[0]->ir, true)))
    return NULL;
  struct extrema *x = NEW (run->at[0]->ir->arena, struct extrema);
  FOR_EACH (var, *state)
    if (var->type.kind == KIND_BOOL)
      note_flag (x, var, &b, state);
  return explain (x, &b, state, false) || explain (x, &b, state, true) ? x
                                                                       : NULL;
}

bool
lacks_sign (const struct expr *e)
{
  return e->op == OP_ABS || (e->op == OP_MUL && e->arg[0] == e->arg[1])
         || (e->op == OP_BARRIER && lacks_sign (e->arg[0]))
         || (e->op == OP_ADD && lacks_sign (e->arg[0])
             && lacks_sign (e->arg[1]));
}

/* A lane that skips its terms, by a mask or as NaNs, may keep a negative zero
   from the start that the others replace.  */
bool
minds_ties (const struct extremum *e)
{
  bool skips = is_masked (e) || (e->takes_ties && !e->needs_numbers);
  return e->followers.n
         || (e->var->type.kind == KIND_REAL && !e->operation
             && (skips || !lacks_sign (e->term)));
}

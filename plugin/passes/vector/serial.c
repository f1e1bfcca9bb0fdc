/* Recurrences in a vector loop, such as an ordered sum.

   Their terms are computed in vectors, and then taken lane by lane.  Nothing
   else in the loop may need what they compute.  */

#include "passes/vector/widen.h"

struct mentions
{
  const expr_vec *wanted;
  expr_vec found;
};

static struct expr *
note_mention (struct expr *e, void *data)
{
  struct mentions *m = data;
  if (e->op == OP_VAR && expr_vec_has (m->wanted, e))
    expr_vec_add (&m->found, e);
  return NULL;
}

/* Return those of VARS that STMT reads or assigns.  */
static expr_vec
mentioned (struct stmt *stmt, const expr_vec *vars)
{
  struct mentions m = { vars, { 0 } };
  visit_stmts (&(stmt_vec){ &stmt, 1 }, note_mention, &m);
  return m.found;
}

/* Return the variables that the recurrences of W's loop assign, and set
   IS_SERIAL for their statements.  */
static expr_vec
find_recurrences (const struct widener *w, bool *is_serial)
{
  const stmt_vec *body = &w->loop->body;
  expr_vec vars = { 0 };
  FOR_EACH (var, w->loop->shared)
    if (count_assignments (&w->variation, var))
      expr_vec_add (&vars, var);
  for (int at = 0; at < body->n && vars.n; at++)
    if (!is_serial[at] && mentioned (body->at[at], &vars).n)
      {
        is_serial[at] = true;
        list_targets (body->at[at], OP_VAR, &vars);
        at = -1;
      }
  return vars;
}

bool
find_serial (struct widener *w, bool *is_serial)
{
  const stmt_vec *body = &w->loop->body;
  expr_vec vars = find_recurrences (w, is_serial), finished = { 0 },
           stores = { 0 };
  for (int at = 0, start = 0; at < body->n; at++)
    if (is_serial[at])
      {
        list_targets (body->at[at], OP_LOAD, &stores);
        if (stores.n || body->at[at]->kind == STMT_FOR
            || holds_loop (body->at[at])
            || mentioned (body->at[at], &finished).n)
          return false;
      }
    else
      for (; start <= at; start++)
        {
          expr_vec used = mentioned (body->at[start], &vars);
          FOR_EACH (var, used)
            expr_vec_add (&finished, var);
        }
  FOR_EACH (var, vars)
    w->variation.varies[var->var->id] = false;
  w->serial = vars;
  return true;
}

/* Return E, with vectors for the terms that it is sure to evaluate.  */
static struct expr *
with_terms (struct widener *w, struct expr *e)
{
  if (e->n_args == 0 || !is_varying (&w->variation, e)
      || !(e->traits & DEPENDS_ON_DATA))
    return e;
  if (!expr_contains_any (e, &w->serial))
    return precomputed (w, e);
  struct expr *args[MAX_OPERANDS];
  for (int i = 0; i < e->n_args; i++)
    args[i] = i < eager_operands (e) ? with_terms (w, e->arg[i]) : e->arg[i];
  return expr_rebuild (e, args);
}

void
emit_lane_by_lane (struct widener *w, const stmt_vec *run)
{
  start_statement (w, NULL);
  FOR_EACH (stmt, *run)
    stmt->value = with_terms (w, stmt->value);
  for (int i = 0; i < w->lanes; i++)
    emit_rewritten (w->scope->block, run, in_lane, &(struct lane){ w, i });
}

void
emit_serially (struct widener *w, const stmt_vec *run)
{
  if (!emit_extrema (w, run))
    emit_lane_by_lane (w, run);
}

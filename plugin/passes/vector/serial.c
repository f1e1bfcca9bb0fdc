/* Recurrences in a vector loop, such as an ordered sum, or updates of
   elements that the data chooses.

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

/* Whether no other iteration of LOOP touches what the LOAD STORE writes.  */
static bool
is_independent (const struct stmt *loop, const struct expr *store)
{
  return loop->simd != SIMD_IF_SAFE
         || (store->group > 0 && store->group < 64
             && (loop->independent_groups >> store->group & 1));
}

/* Whether STMT may read or write a group of memory that one of STORES is in.
 */
static bool
touches (const struct stmt *stmt, const expr_vec *stores)
{
  expr_vec accesses = { 0 };
  if (stores->n)
    list_accesses (stmt, &accesses);
  FOR_EACH (load, accesses)
    if (may_read_any (load, stores))
      return true;
  return stores->n && calls_reader (stmt);
}

/* Set IS_SERIAL for the statements of BODY that take part in recurrences, and
   give W all that they assign.  No other statement touches any of that.  */
static void
find_recurrences (struct widener *w, const stmt_vec *body, bool *is_serial)
{
  FOR_EACH (var, w->loop->shared)
    if (count_assignments (&w->variation, var))
      expr_vec_add (&w->serial, var);
  FOR_EACH (store, w->stores)
    if (!is_independent (w->loop, store))
      expr_vec_add (&w->serial_stores, store);
  for (bool has_grown = w->serial.n || w->serial_stores.n; has_grown;)
    {
      has_grown = false;
      for (int at = 0; at < body->n; at++)
        if (!is_serial[at]
            && (mentioned (body->at[at], &w->serial).n
                || touches (body->at[at], &w->serial_stores)))
          {
            is_serial[at] = has_grown = true;
            list_targets (body->at[at], OP_VAR, &w->serial);
            list_targets (body->at[at], OP_LOAD, &w->serial_stores);
          }
    }
}

/* Whether no two runs of the serial statements of BODY share one of VARS.  */
static bool
are_runs_apart (const stmt_vec *body, const bool *is_serial,
                const expr_vec *vars)
{
  expr_vec finished = { 0 };
  for (int at = 0, start = 0; at < body->n; at++)
    if (is_serial[at] && mentioned (body->at[at], &finished).n)
      return false;
    else
      for (; !is_serial[at] && start <= at; start++)
        {
          expr_vec used = mentioned (body->at[start], vars);
          FOR_EACH (var, used)
            expr_vec_add (&finished, var);
        }
  return true;
}

/* Make one run of the serial statements of BODY, at its end.  Return false if
   one would pass a statement that changes what it reads.  */
static bool
sink_serial (stmt_vec *body, bool *is_serial)
{
  stmt_vec ahead = { 0 }, run = { 0 };
  expr_vec vars = { 0 }, stores = { 0 };
  for (int at = body->n - 1; at >= 0; at--)
    if (!is_serial[at])
      {
        list_targets (body->at[at], OP_VAR, &vars);
        list_targets (body->at[at], OP_LOAD, &stores);
      }
    else if (mentioned (body->at[at], &vars).n
             || touches (body->at[at], &stores))
      return false;
  for (int at = 0; at < body->n; at++)
    emit_stmt (is_serial[at] ? &run : &ahead, body->at[at]);
  for (int at = 0; at < body->n; at++)
    is_serial[at] = at >= ahead.n;
  emit_all (&ahead, &run);
  *body = ahead;
  return true;
}

/* Any two stores may meet, so each lane must make all of its own before the
   next makes one.  */
bool
find_serial (struct widener *w, stmt_vec *body, bool *is_serial)
{
  find_recurrences (w, body, is_serial);
  for (int at = 0; at < body->n; at++)
    if (is_serial[at]
        && (body->at[at]->kind == STMT_FOR || holds_loop (body->at[at])))
      return false;
  FOR_EACH (var, w->serial)
    w->variation.varies[var->var->id] = false;
  return w->serial_stores.n ? sink_serial (body, is_serial)
                            : are_runs_apart (body, is_serial, &w->serial);
}

/* Return E, with vectors for the terms that it is sure to evaluate.  */
static struct expr *
with_terms (struct widener *w, struct expr *e)
{
  if (e->n_args == 0 || !is_varying (&w->variation, e)
      || !(e->traits & DEPENDS_ON_DATA))
    return e;
  if (!expr_contains_any (e, &w->serial)
      && !may_read_any (e, &w->serial_stores))
    return precomputed (w, e);
  if (e->op == OP_LOAD && w->serial_stores.n)
    return e;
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
  if (w->serial_stores.n || !emit_extrema (w, run))
    emit_lane_by_lane (w, run);
}

/* The innermost loops, and the instances of statements.  */

#include "codegen/device/offload.h"
#include "codegen/threads.h"

/* One instance of a statement, as it is being emitted.  */
struct instance
{
  struct generator *g;
  const struct statement *stmt;
  struct expr *const *counters;
  struct memo locals; /* Each instance has variables of its own for those.  */

  /* The test under which the last assignment went to BODY, if it still holds.
   */
  struct expr *condition;
  stmt_vec *body;
};

static struct expr *
rename_local (struct expr *e, void *locals)
{
  if (e->op == OP_VAR)
    return *memo_at (locals, e, NULL);
  return e->traits & HAS_SCALAR ? NULL : e;
}

static struct expr *
in_instance (struct instance *in, struct expr *e)
{
  return expr_rewrite (instantiate (in->g, in->stmt, e, in->counters),
                       rename_local, &in->locals);
}

/* Give the locals of IN their variables.  One that may stay unset starts as
   zero in BLOCK.  */
static void
declare_locals (struct instance *in, stmt_vec *block)
{
  FOR_EACH (a, in->stmt->body)
    {
      void **var = a->write ? NULL : memo_at (&in->locals, a->target, NULL);
      if (!var || *var)
        continue;
      *var = ir_new_var (in->g->ir, VAR_SCALAR, a->target->type,
                         a->target->var->name);
      if (!expr_is (a->condition, true))
        emit_assign (block, *var, expr_zero (in->g->ir, a->target->type));
    }
}

/* Return VALUE with the early loads of IN in variables, which BLOCK sets.  */
static struct expr *
with_early_loads (struct instance *in, stmt_vec *block, struct expr *value)
{
  expr_vec loads = { 0 }, loaded = { 0 };
  FOR_EACH (load, in->stmt->early_loads)
    {
      struct expr *instance = in_instance (in, load),
                  *var
                  = ir_new_var (in->g->ir, VAR_SCALAR, load->type, "early");
      emit_assign (block, var, instance)->origin = in->stmt->origin;
      VEC_PUSH (in->g->job->arena, loads, instance);
      VEC_PUSH (in->g->job->arena, loaded, var);
    }
  return expr_replace_all (value, loads.n, loads.at, loaded.at);
}

/* Whether an assignment to TARGET may change the value of E.  */
static bool
may_change (const struct expr *target, const struct expr *e)
{
  if (target->op == OP_VAR || !(e->traits & (HAS_LOAD | HAS_CALL)))
    return expr_contains (e, target);
  bool may = e->op == OP_LOAD ? e->group == target->group
                              : e->op == OP_CALL && e->callee->reads_memory;
  for (int i = 0; i < e->n_args; i++)
    may |= may_change (target, e->arg[i]);
  return may;
}

static void
emit_assignment (struct instance *in, stmt_vec *block,
                 const struct assignment *a)
{
  struct generator *g = in->g;
  struct expr *target = in_instance (in, a->target);
  struct expr *value
      = with_early_loads (in, block, in_instance (in, a->value));
  struct expr *condition = in_instance (in, a->condition);
  struct expr *updated = divert_to_partial_result (g, in->stmt, target);
  if (updated != target || (g->schedule->reordered & BIT (in->stmt->id)))
    value = without_overflow (expr_replace (value, target, updated));
  target = updated;

  /* A bool in scratch memory is a byte, which is read by comparing it.  */
  if (target->op == OP_NE)
    {
      target = target->arg[0];
      value = expr_convert (target->type, value);
    }
  if (condition != in->condition)
    in->body = emit_if (block, condition);
  emit_assign (in->body, target, value)->origin = a->origin;
  in->condition = may_change (target, condition) ? NULL : condition;
}

static void
emit_statement (const struct scanner *self, stmt_vec *block, void *user,
                struct expr *const *counters)
{
  struct generator *g = self->data;
  struct instance in
      = { g, user, counters, { .arena = g->job->arena }, NULL, NULL };
  if (g->device)
    {
      emit_device_statement (g, block, in.stmt, counters);
      return;
    }
  declare_locals (&in, block);
  FOR_EACH (a, in.stmt->body)
    emit_assignment (&in, block, a);
}

void
emit_exactly (struct generator *g, __isl_keep isl_schedule_node *node,
              const struct place *place, enum simd simd, int unroll)
{
  isl_union_map *order = isl_union_map_intersect_domain (
      isl_schedule_node_get_subtree_schedule_union_map (node),
      isl_union_set_copy (place->instances));
  scan_map (&(struct scanner){ .emit = emit_statement,
                               .job = g->job,
                               .data = g,
                               .simd = simd,
                               .unroll = unroll },
            place->block, order, place->context);
}

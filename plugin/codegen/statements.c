/* The innermost loops, and the instances of statements.  */

#include "codegen/device/offload.h"
#include "codegen/threads.h"

static void
emit_statement (const struct scanner *self, stmt_vec *block, void *user,
                struct expr *const *counters)
{
  const struct statement *stmt = user;
  struct generator *g = self->data;
  if (g->device)
    {
      emit_device_statement (g, block, stmt, counters);
      return;
    }
  struct expr *target = instantiate (g, stmt, stmt->target, counters);
  struct expr *value = instantiate (g, stmt, stmt->value, counters);
  struct expr *condition = instantiate (g, stmt, stmt->condition, counters);

  expr_vec loads = { 0 }, loaded = { 0 };
  FOR_EACH (load, stmt->early_loads)
    {
      struct expr *instance = instantiate (g, stmt, load, counters),
                  *var = ir_new_var (g->ir, VAR_SCALAR, load->type, "early");
      emit_assign (block, var, instance)->origin = stmt->origin;
      VEC_PUSH (g->job->arena, loads, instance);
      VEC_PUSH (g->job->arena, loaded, var);
    }
  value = expr_replace_all (value, loads.n, loads.at, loaded.at);
  struct expr *updated = divert_to_partial_result (g, stmt, target);
  if (updated != target || (g->schedule->reordered & BIT (stmt->id)))
    value = without_overflow (expr_replace (value, target, updated));
  target = updated;

  /* A bool in scratch memory is a byte, which is read by comparing it.  */
  if (target->op == OP_NE)
    {
      target = target->arg[0];
      value = expr_convert (target->type, value);
    }
  emit_assign (emit_if (block, condition), target, value)->origin
      = stmt->origin;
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

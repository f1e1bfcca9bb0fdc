/* The guard, generated from the assumptions.

   Each test may rely on those before it.  They follow the order of the
   source, but for the costly ones, which wait until there is enough work.  */

#include "codegen/guard.h"

#include "codegen/ast.h"
#include "codegen/threads.h"

static void
emit_report (struct generator *g, stmt_vec *block, const char *verb,
             const char *rest)
{
  if (g->job->options->trace)
    emit (g->ir, block, STMT_TRACE)->text = arena_printf (
        g->job->arena, "polyopt: %s: %s %s", g->where, verb, rest);
}

void
emit_trace (struct generator *g, stmt_vec *block, const char *version)
{
  emit_report (g, block, "ran", version);
}

void
emit_refusal (struct generator *g, stmt_vec *block, struct expr *fails,
              enum assumption_kind kind)
{
  block = &emit_with_value (block, STMT_IF, fails)->body;
  enum device_kind device = g->job->target.device;
  emit_report (g, block, device ? "not on" : "ran",
               arena_printf (g->job->arena, "%s (%s)",
                             device ? device_names[device] : "original",
                             assumption_name (kind)));
  emit_with_value (block, STMT_RETURN, expr_bool (g->ir, false));
}

struct expr *
emit_heap (struct generator *g, struct checked *c, struct expr *bytes)
{
  struct type pointer = g->ir->pointer_type;
  if (!g->job->target.has_heap)
    decline (g->job, REASON_TOO_LARGE, NO_ORIGIN);
  fail_if (c, expr_lt (expr_index (g->ir, type_max (scalar_type (
                                              KIND_SIGNED, pointer.bits))),
                       bytes));
  emit_refusal (g, c->block, c->failed, ASSUME_MEMORY);
  struct expr *memory = emit_var (c->block, "memory",
                                  expr_typed (OP_ALLOCATE, pointer, bytes));
  emit_refusal (g, c->block, expr_with_int (OP_EQ, memory, 0), ASSUME_MEMORY);
  return memory;
}

/* Test that the parameters of WHERE, or all if that is null, are within their
   limits.  SETTLED holds those that need no further test.  */
static void
emit_limits (struct generator *g, stmt_vec *block, __isl_keep isl_set *where,
             expr_vec *settled)
{
  struct expr *fails = expr_bool (g->ir, false);
  FOR_EACH (parameter, g->scop->parameters)
    {
      isl_id *id = own_id (g->job, id_of_expr (g->job, parameter));
      int at = where ? isl_set_find_dim_by_id (where, isl_dim_param, id) : 0,
          known = settled->n;
      if (where
          && (at < 0
              || isl_set_involves_dims (where, isl_dim_param, at, 1)
                     != isl_bool_true))
        continue;
      if (!(parameter->traits & HAS_PRELOAD)
          && expr_vec_add (settled, parameter) < known)
        continue;
      int64_t low, high;
      parameter_limits (parameter, &low, &high);
      fails = expr_or (
          fails, expr_or (expr_with_int (OP_LT, parameter, low),
                          expr_lt (expr_index (g->ir, high), parameter)));
    }
  emit_refusal (g, block, fails, ASSUME_SMALL_PARAMETERS);
}

static void
emit_assumption (struct generator *g, stmt_vec *block,
                 const struct assumption *a)
{
  if (a->value)
    {
      emit_range_test (g, block, a);
      return;
    }
  struct expr *applies = condition_of (g->job, isl_set_copy (a->where),
                                       a->var ? NULL : g->scop->context);
  if (a->var)
    emit_assign (emit_if (block, applies), a->var, a->load)->origin
        = a->origin;
  else
    emit_refusal (g, block, expr_and (applies, a->condition), a->kind);
}

/* Code that needs libpolyopt for nothing else heeds it only if it is there. */
static void
emit_switch (struct generator *g, stmt_vec *block)
{
  static const char name[] = "polyopt_is_disabled";
  const struct options *options = g->job->options;
  if (!g->job->target.has_heap)
    return;
  struct expr *call
      = wants_threads (options) || options->offload || options->verify
            ? expr_library_call (g->ir, INDEX_TYPE, name, 0, NULL)
            : expr_weak_call (g->ir, INDEX_TYPE, name);
  emit_refusal (g, block,
                expr_with_int (OP_NE, emit_var (block, "disabled", call), 0),
                ASSUME_ENABLED);
}

void
emit_guard (struct generator *g, stmt_vec *block)
{
  const struct scop *scop = g->scop;
  expr_vec settled = { 0 };
  int n_early = 0;
  for (int i = 0; i < scop->assumptions.n; i++)
    if (scop->assumptions.at[i]->var)
      n_early = i + 1;
  emit_switch (g, block);
  FOR_EACH (var, g->ir->vars)
    if (var->kind == VAR_PRELOAD)
      emit_assign (block, expr_var (g->ir, var), expr_zero (g->ir, var->type));

  for (int i = 0; i < n_early; i++)
    {
      const struct assumption *a = scop->assumptions.at[i];
      if (bound_scans (a->value) && !a->is_ahead)
        continue;
      emit_limits (g, block, a->where, &settled);
      emit_assumption (g, block, a);
    }
  emit_limits (g, block, NULL, &settled);
  emit_thread_count (g, block);
  if (!g->job->options->force)
    emit_refusal (g, block, expr_not (enough_work (g->schedule, g->threads)),
                  ASSUME_ENOUGH_WORK);
  for (int i = n_early; i < scop->assumptions.n; i++)
    if (!bound_scans (scop->assumptions.at[i]->value))
      emit_assumption (g, block, scop->assumptions.at[i]);
  emit_early_overlap_tests (g, block);
  FOR_EACH (a, scop->assumptions)
    if (bound_scans (a->value) && !a->is_ahead)
      emit_assumption (g, block, a);
  emit_overlap_tests (g, block);
}

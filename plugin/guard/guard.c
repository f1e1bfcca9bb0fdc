/* The code of the guard's checks.  */

#include "guard/guard.h"

#include "guard/overlap.h"
#include "scan/ast.h"

static void
emit_report (struct job *job, stmt_vec *block, const char *verb,
             const char *rest)
{
  if (job->options->trace)
    emit (job->ir, block, STMT_TRACE)->text = arena_printf (
        job->arena, "polyopt: %s: %s %s", job->where, verb, rest);
}

void
emit_trace (struct job *job, stmt_vec *block, const char *version)
{
  emit_report (job, block, "ran", version);
}

void
emit_event (struct job *job, stmt_vec *block, enum polyopt_event event,
            const char *text, struct expr *value)
{
  struct ir *ir = job->ir;
  if (job->options->profile && !job->target.device)
    emit_call (block, "polyopt_profile", 4,
               (struct expr *[]){ expr_index (ir, event),
                                  expr_zero (ir, ir->pointer_type),
                                  new_text (ir, "text", text),
                                  value ? value : expr_index (ir, 0) });
}

/* Tell a profile the value of VAR, if that is a size of SCOP with a name.  */
static void
emit_size (struct scop *scop, stmt_vec *block, struct expr *var)
{
  bool is_size = false;
  if (!scop->job->options->profile || !var->var->source_name
      || var->type.kind == KIND_POINTER)
    return;
  FOR_EACH (parameter, scop->parameters)
    is_size |= expr_contains (parameter, var);
  if (is_size)
    emit_event (scop->job, block, POLYOPT_SIZE, var->var->source_name,
                expr_to_index (var));
}

void
emit_refusal (struct job *job, stmt_vec *block, struct expr *fails,
              enum assumption_kind kind)
{
  block = &emit_with_value (block, STMT_IF, fails)->body;
  enum device_kind device = job->target.device;
  emit_report (job, block, device ? "not on" : "ran",
               arena_printf (job->arena, "%s (%s)",
                             device ? device_names[device] : "original",
                             assumption_name (kind)));
  emit_event (job, block, POLYOPT_REFUSED, assumption_name (kind), NULL);
  emit_with_value (block, STMT_RETURN, expr_bool (job->ir, false));
}

struct expr *
emit_heap (struct job *job, struct checked *c, struct expr *bytes)
{
  static const struct cause no_heap = {
    .text = "its kernel needs memory, and may not call malloc",
    .advice = "build without -ffreestanding, and with no static malloc or free"
  };
  struct type pointer = job->ir->pointer_type;
  if (!job->target.has_heap)
    decline_because (job, REASON_TOO_LARGE, NO_ORIGIN, no_heap);
  fail_if (c, expr_lt (expr_index (job->ir, type_max (scalar_type (
                                                KIND_SIGNED, pointer.bits))),
                       bytes));
  emit_refusal (job, c->block, c->failed, ASSUME_MEMORY);
  struct expr *memory = emit_var (c->block, "memory",
                                  expr_typed (OP_ALLOCATE, pointer, bytes));
  emit_refusal (job, c->block, expr_with_int (OP_EQ, memory, 0),
                ASSUME_MEMORY);
  return memory;
}

struct expr *
is_outside (struct extent range, const struct assumption *a)
{
  return expr_or (expr_with_int (OP_LT, range.first, a->low),
                  expr_lt (expr_index (range.last->ir, a->high), range.last));
}

/* Test the limits of the parameters that contain VAR, which has just been
   loaded, or of any if that is null.  Skip those that contain one of the
   variables that are PENDING.  */
static void
emit_limits (struct scop *scop, stmt_vec *block, const struct expr *var,
             const expr_vec *pending)
{
  struct ir *ir = scop->job->ir;
  struct expr *fails = expr_bool (ir, false);
  FOR_EACH (parameter, scop->parameters)
    {
      bool is_due = !var || expr_contains (parameter, var);
      FOR_EACH (other, *pending)
        is_due &= !expr_contains (parameter, other);
      int64_t low, high;
      parameter_limits (parameter, &low, &high);
      if (is_due)
        fails = expr_or (fails,
                         expr_or (expr_with_int (OP_LT, parameter, low),
                                  expr_lt (expr_index (ir, high), parameter)));
    }
  emit_refusal (scop->job, block, fails, ASSUME_SMALL_PARAMETERS);
}

/* Emit a refusal for when BYTES at ADDRESS cannot be loaded.  */
static void
emit_probe (struct job *job, stmt_vec *block, struct expr *address,
            struct expr *bytes)
{
  struct expr *args[] = { address, bytes };
  struct expr *is_readable = emit_var (
      block, "readable",
      expr_library_call (job->ir, INDEX_TYPE, "polyopt_can_load", 2, args));
  emit_refusal (job, block, expr_with_int (OP_EQ, is_readable, 0),
                ASSUME_READABLE);
}

/* Do so for each table of rows in SCOP.  */
static void
emit_table_probes (struct scop *scop, stmt_vec *block)
{
  struct job *job = scop->job;
  FOR_EACH (array, scop->arrays)
    if (array->table)
      {
        struct checked c = start_checked (job->ir, block);
        struct interval span = emit_array_interval (job, &c, array->table);
        emit_refusal (job, block, c.failed, ASSUME_READABLE);
        emit_probe (job, emit_if (block, expr_lt (span.first, span.end)),
                    expr_convert (job->ir->pointer_type, span.first),
                    wrapping (OP_SUB, span.end, span.first));
      }
}

/* Emit the preload A, and take its variable from those that are PENDING.  */
static void
emit_load (struct scop *scop, stmt_vec *block, const struct assumption *a,
           expr_vec *pending)
{
  struct expr *applies
      = condition_of (scop->job, isl_set_copy (a->where), NULL);
  stmt_vec *loading = emit_if (block, applies);
  if (a->is_probed)
    emit_probe (scop->job, loading, a->load->arg[0],
                expr_index (scop->job->ir, type_bytes (a->load->type)));
  emit_assign (loading, a->var, a->load)->origin = a->origin;
  emit_size (scop, loading, a->var);
  int at = expr_vec_add (pending, a->var);
  pending->at[at] = pending->at[--pending->n];
  emit_limits (scop, block, a->var, pending);
}

/* Return whether A, which needs no inspector, fails.  */
static struct expr *
emit_failure (struct scop *scop, stmt_vec *block, const struct assumption *a)
{
  struct job *job = scop->job;
  if (!a->value)
    return expr_and (
        condition_of (job, isl_set_copy (a->where), scop->context),
        a->condition);
  struct checked c = start_checked (job->ir, block);
  struct extent range = emit_static_range (job, &c, a->value);
  return expr_or (c.failed, expr_and (range.exists, is_outside (range, a)));
}

/* Emit the test of A, and return the block for what follows it.  A wrong guess
   skips that, and so gets to the next version of PLAN.  */
static stmt_vec *
emit_test (const struct guard_plan *plan, stmt_vec *block,
           const struct assumption *a)
{
  struct expr *fails = emit_failure (plan->scop, block, a);
  if (a->kind == ASSUME_OWN_STRIDE && plan->next_version)
    return emit_if (block, expr_not (fails));
  emit_refusal (plan->scop->job, block, fails, a->kind);
  return block;
}

/* Return whether X is a NaN, in a way that no option lets GCC fold.  */
static struct expr *
is_nan (struct expr *x)
{
  if (x->type.kind != KIND_REAL)
    return expr_bool (x->ir, false);
  int bits = x->type.bits, fraction = bits == 32 ? 23 : 52;
  struct type word = scalar_type (KIND_SIGNED, bits);
  int64_t most = type_max (word);
  return expr_lt (
      expr_int (x->ir, word, most >> fraction << fraction),
      expr_with_int (OP_BIT_AND, expr_typed (OP_BITCAST, word, x), most));
}

/* Make the call of QUIET, and see that it leaves errno alone.  It may raise
   flags, so all the checks must have passed.  The source then makes it too.

   A NaN counts as a failure, as GCC moves sin past any access to errno.  And
   were the result not used, GCC would skip an exp that underflows.  */
static void
emit_trial_call (struct scop *scop, stmt_vec *block, struct quiet_call quiet)
{
  struct job *job = scop->job;
  block = emit_if (
      block, condition_of (job, isl_set_copy (quiet.where), scop->context));
  struct expr *error
      = expr_load (scalar_type (KIND_SIGNED, 8 * ERRNO_BYTES),
                   emit_var (block, "errno", scop->region->errno_address), 0);
  struct expr *saved = emit_var (block, "saved", error);
  emit_assign (block, error, expr_zero (job->ir, error->type));
  struct expr *trial = emit_var (block, "trial", quiet.call);
  struct expr *failed
      = emit_var (block, "failed",
                  expr_or (is_nan (trial), expr_with_int (OP_NE, error, 0)));
  emit_assign (block, error, saved);
  emit_refusal (job, block, failed, ASSUME_QUIET_CALL);
}

/* Code that needs libpolyopt for nothing else heeds it only if it is there. */
void
emit_switch (struct job *job, stmt_vec *block)
{
  static const char name[] = "polyopt_is_disabled";
  const struct options *options = job->options;
  if (!job->target.has_heap)
    return;
  struct expr *call
      = (wants_threads (options) && !uses_openmp (options)) || options->offload
                || options->verify || options->profile
            ? expr_library_call (job->ir, INDEX_TYPE, name, 0, NULL)
            : expr_weak_call (job->ir, INDEX_TYPE, name, 0, NULL);
  emit_refusal (job, block,
                expr_with_int (OP_NE, emit_var (block, "disabled", call), 0),
                ASSUME_ENABLED);
}

struct guard *
emit_guard (const struct guard_plan *plan, stmt_vec *block,
            const stmt_vec *work)
{
  struct scop *scop = plan->scop;
  struct job *job = scop->job;
  struct guard *guard = NEW (job->arena, struct guard);
  guard->job = job;
  guard->scop = scop;

  emit_switch (job, block);
  FOR_EACH (input, scop->region->inputs)
    emit_size (scop, block, input);
  FOR_EACH (var, job->ir->vars)
    if (var->kind == VAR_PRELOAD)
      emit_assign (block, expr_var (job->ir, var),
                   expr_zero (job->ir, var->type));
  expr_vec pending = { 0 };
  FOR_EACH (a, scop->assumptions)
    if (a->var)
      expr_vec_add (&pending, a->var);
  emit_limits (scop, block, NULL, &pending);

  FOR_EACH (check, plan->checks)
    switch (check->kind)
      {
      case CHECK_LOAD:
        emit_load (scop, block, check->assumption, &pending);
        break;
      case CHECK_WORK:
        emit_all (block, work);
        break;
      case CHECK_TEST:
        block = emit_test (plan, block, check->assumption);
        break;
      case CHECK_DIRECT_OVERLAP:
        if (probes_tables (scop->region))
          emit_table_probes (scop, block);
        emit_all (block, &plan->before_overlap);
        emit_direct_overlap_tests (guard, block);
        break;
      case CHECK_INSPECT:
        emit_inspector (guard, block, &check->probes);
        break;
      default:
        emit_other_overlap_tests (guard, block);
      }
  for (int i = 0; i < scop->quiet_calls.n; i++)
    emit_trial_call (scop, block, scop->quiet_calls.at[i]);
  guard->passed = block;
  return guard;
}

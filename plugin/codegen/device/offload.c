/* The host's side of a region that runs on a device.  */

#include "codegen/device/offload.h"

#include "model/device.h"
#include "schedule/gain.h"

void
emit_doubt (struct generator *g, stmt_vec *block, struct expr *doubt)
{
  struct device *device = g->device;
  struct type word = scalar_type (KIND_UNSIGNED, 32);
  if (expr_is (doubt, false))
    return;
  if (!device->doubts)
    device->doubts
        = ir_new_var (g->ir, VAR_LOCAL, g->ir->pointer_type, "doubts");
  emit_assign (emit_if (block, doubt), expr_load (word, device->doubts, 0),
               expr_int (g->ir, word, 1));
}

struct expr *
device_value (struct generator *g, stmt_vec *block,
              const struct statement *stmt, struct expr *e,
              struct expr *const *counters)
{
  e = instantiate (g, stmt, e, counters);
  emit_doubt (g, block, find_doubt (e));
  return without_host_calls (e);
}

void
emit_device_statement (struct generator *g, stmt_vec *block,
                       const struct statement *stmt,
                       struct expr *const *counters)
{
  if (emit_update (g, block, stmt, counters))
    return;
  const struct assignment *a = sole_assignment (stmt);
  block
      = emit_if (block, device_value (g, block, stmt, a->condition, counters));
  struct expr *value = device_value (g, block, stmt, a->value, counters);
  struct expr *target = device_value (g, block, stmt, a->target, counters);
  emit_store (block, target, value)->origin = stmt->origin;
}

/* Return about how long loop number DIM of STMT runs.  Ragged rows share their
   static range.  */
static struct expr *
mean_trips (struct job *job, const struct statement *stmt, int dim)
{
  if (!stmt->loops[dim]->row_first)
    return likely_trips (job, stmt, dim);
  return expr_binary (
      OP_DIV, most_trips (job, stmt, dim),
      expr_with_int (OP_MAX, most_trips (job, stmt, dim - 1), 1));
}

/* Return the product of the trip counts of the loops DIMS of STMT.  */
static struct expr *
count_trips (struct generator *g, const struct statement *stmt, unsigned dims)
{
  struct expr *count = expr_index (g->ir, 1);
  FOR_EACH_BIT (d, dims)
    count = wrapping (OP_MUL, count,
                      expr_with_int (OP_MAX, mean_trips (g->job, stmt, d), 0));
  return count;
}

/* Emit into BLOCK the addition of TERM to SUM, both rough counts.  */
static void
add_roughly (stmt_vec *block, struct expr *sum, struct expr *term)
{
  emit_assign (block, sum,
               expr_with_int (OP_MAX, wrapping (OP_ADD, sum, term), 0));
}

/* Emit into BLOCK a struct polyopt_offload, of which BYTES are to be copied,
   and return its address.  */
static struct expr *
describe_offload (struct generator *g, stmt_vec *block, struct expr *bytes)
{
  bool is_forced = g->job->options->force;
  struct expr *zero = expr_index (g->ir, 0);
  struct expr *work = emit_var (block, "work",
                                expr_index (g->ir, is_forced ? INT64_MAX : 0));
  struct expr *chain = emit_var (block, "chain", zero);
  struct expr *launches = emit_var (block, "launches", zero);
  FOR_EACH (launch, g->schedule->launches)
    if (!is_forced)
      {
        const struct statement *stmt = launch->hottest;
        struct expr *cost
            = wrapping (OP_MUL, count_trips (g, stmt, (1u << stmt->depth) - 1),
                        expr_index (g->ir, launch->cost));
        add_roughly (block, work,
                     expr_with_int (OP_FLOOR_DIV, cost, COST_SCALE));
        add_roughly (
            block, chain,
            count_trips (g, stmt, launch->host_dims | launch->item_dims));
        add_roughly (
            block, launches,
            wrapping (OP_MUL, count_trips (g, stmt, launch->host_dims),
                      expr_index (g->ir, launch->reductions.n ? 2 : 1)));
      }

  int64_t needs
      = g->device->needs
        | (g->job->target.may_approximate ? POLYOPT_MAY_APPROXIMATE : 0)
        | (wants_threads (g->job->options) ? POLYOPT_BESIDE_THREADS : 0);
  struct expr *offload
      = new_buffer (g->ir, "offload", sizeof (struct polyopt_offload));
  EMIT_FIELD (block, offload, polyopt_offload, needs,
              expr_index (g->ir, needs));
  EMIT_FIELD (block, offload, polyopt_offload, work, work);
  EMIT_FIELD (block, offload, polyopt_offload, chain, chain);
  EMIT_FIELD (block, offload, polyopt_offload, launches, launches);
  EMIT_FIELD (block, offload, polyopt_offload, bytes, bytes);
  return offload;
}

/* Emit into BLOCK a return of false if RESULT, a variable, is zero.  The
   library has then said why.  */
static void
give_up_unless (stmt_vec *block, struct expr *result)
{
  emit_with_value (emit_if (block, expr_with_int (OP_EQ, result, 0)),
                   STMT_RETURN, expr_bool (result->ir, false));
}

static void
emit_open (struct generator *g, struct kernel *kernel, struct expr *offload)
{
  struct type pointer = g->ir->pointer_type;
  const char *open = g->job->target.device == DEVICE_NVPTX
                         ? "polyopt_ptx_open"
                         : "polyopt_opencl_open";
  kernel->program = new_text (g->ir, "program", "");
  struct expr *where = g->job->options->trace
                           ? new_text (g->ir, "where", g->job->where)
                           : expr_zero (g->ir, pointer);
  emit_assign (&kernel->body, g->device->session,
               expr_library_call (
                   g->ir, pointer, open, 3,
                   (struct expr *[]){ offload, kernel->program, where }));
  give_up_unless (&kernel->body, g->device->session);
}

void
emit_offload (struct generator *g, struct kernel *kernel)
{
  struct arena *arena = g->job->arena;
  stmt_vec *body = &kernel->body, copies = { 0 }, loops = { 0 },
           outputs = { 0 };
  struct device *device = g->device = NEW (arena, struct device);
  device->session
      = ir_new_var (g->ir, VAR_LOCAL, g->ir->pointer_type, "session");
  device->layout = start_checked (g->ir, body);
  device->buffers = NEW_ARRAY (arena, struct buffer, g->scop->arrays.n);
  plan_scalars (g);

  /* The loops say which buffers they need.  */
  struct place place = root_place (g->schedule, &loops);
  isl_schedule_node *root = isl_schedule_get_root (g->schedule->tree);
  emit_subtree (g, root, &place);
  isl_schedule_node_free (root);
  if (!job_ok (g->job))
    return;
  struct expr *bytes = emit_transfers (g, &copies, &outputs);
  emit_refusal (g->job, body, device->layout.failed, ASSUME_MEMORY);

  emit_open (g, kernel, describe_offload (g, body, bytes));
  emit_all (body, &copies);
  emit_all (body, &loops);
  give_up_unless (body, emit_var (body, "done",
                                  expr_library_call (g->ir, INDEX_TYPE,
                                                     "polyopt_device_close", 1,
                                                     &device->session)));
  emit_all (body, &outputs);
  emit_trace (g->job, body, device_names[g->job->target.device]);
}

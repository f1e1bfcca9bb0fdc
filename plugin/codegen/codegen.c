/* Putting a kernel together: the guard, the scratch memory and the loops.  */

#include "codegen/compare.h"
#include "codegen/scratch.h"
#include "codegen/threads.h"
#include "codegen/device/offload.h"

/* Emit into BLOCK the LOOPS, with the memory and the team that they need.  */
static void
emit_work (struct generator *g, stmt_vec *block, const stmt_vec *loops)
{
  struct expr *memory = emit_allocation (g, block);
  struct stmt *choice
      = emit_with_value (block, STMT_IF, expr_with_int (OP_EQ, g->threads, 1));
  emit_trace (g->job, &choice->body, "serial");
  emit_trace (g->job, &choice->otherwise, "threads");

  bool has_team = g->schedule->threadings.n > 0;
  if (has_team)
    emit_assign (block, g->team,
                 expr_library_call (g->ir, g->team->type, "polyopt_open", 1,
                                    &g->threads));
  emit_all (block, loops);
  if (has_team)
    emit_call (block, "polyopt_close", 1, &g->team);
  emit_outputs (g, block);
  if (memory)
    emit_call (block, "free", 1, &memory);
}

/* Emit into BODY, after the guard, all that runs on the host.  */
static void
emit_on_host (struct generator *g, stmt_vec *body)
{
  g->team = ir_new_var (g->ir, VAR_LOCAL, g->ir->pointer_type, "team");
  g->private_bytes = new_index (g->ir, "private");
  plan_storage (g, body);
  plan_partial_results (g, body);

  /* The loops say how much memory they need, but must follow its
     allocation.  */
  stmt_vec loops = { 0 };
  struct place place = root_place (g->schedule, &loops);
  isl_schedule_node *root = isl_schedule_get_root (g->schedule->tree);
  emit_origins (g, NULL, &place);
  emit_subtree (g, root, &place);
  isl_schedule_node_free (root);
  emit_density_tests (g, body);
  emit_work (g, body, &loops);
}

struct kernel *
generate_kernel (const struct schedule *schedule,
                 const struct guard_plan *plan, int64_t least_work)
{
  struct scop *scop = schedule->scop;
  struct job *job = scop->job;
  struct generator g
      = { .job = job, .ir = job->ir, .scop = scop, .schedule = schedule };
  struct kernel *kernel = NEW (job->arena, struct kernel);
  kernel->ir = job->ir;
  FOR_EACH (input, scop->region->inputs)
    VEC_PUSH (job->arena, kernel->inputs, input);
  kernel->outputs = scop->region->outputs;

  stmt_vec work = { 0 };
  emit_thread_count (&g, &work);
  emit_work_test (&g, &work, plan, least_work);
  g.guard = emit_guard (plan, &kernel->body, &work);
  struct expr *comparison
      = job->options->verify ? start_comparison (&g, kernel) : NULL;
  if (job->target.device)
    emit_offload (&g, kernel);
  else
    emit_on_host (&g, g.guard->passed);
  if (comparison)
    finish_comparison (&g, kernel, comparison);
  else
    emit_with_value (g.guard->passed, STMT_RETURN, expr_bool (job->ir, true));
  if (plan->next_version && g.guard->passed != &kernel->body)
    emit_all (&kernel->body, &plan->next_version->body);
  return job_ok (job) ? kernel : NULL;
}

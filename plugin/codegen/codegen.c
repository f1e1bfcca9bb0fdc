/* Putting a kernel together: the guard, the scratch memory and the loops.  */

#include "codegen/guard.h"
#include "codegen/scratch.h"

struct kernel *
generate_kernel (const struct schedule *schedule, const char *where)
{
  struct scop *scop = schedule->scop;
  struct job *job = scop->job;
  struct generator g = { .job = job,
                         .ir = job->ir,
                         .scop = scop,
                         .schedule = schedule,
                         .where = where };
  struct kernel *kernel = NEW (job->arena, struct kernel);
  kernel->ir = job->ir;
  kernel->inputs = scop->region->inputs;
  kernel->outputs = scop->region->outputs;
  stmt_vec *body = &kernel->body;

  emit_guard (&g, body);
  plan_storage (&g, body);

  /* The loops say how much memory they need, but must follow its allocation.
   */
  stmt_vec loops = { 0 };
  struct place place = {
    .block = &loops,
    .instances = own_union_set (job, isl_schedule_get_domain (schedule->tree)),
    .context
    = own_set (job, isl_set_universe (isl_space_params_alloc (job->ctx, 0))),
  };
  isl_schedule_node *root = isl_schedule_get_root (schedule->tree);
  emit_origins (&g, NULL, &place);
  emit_subtree (&g, root, &place);
  isl_schedule_node_free (root);

  struct expr *memory = emit_allocation (&g, body);
  emit_trace (&g, body, "serial");
  FOR_EACH (stmt, loops)
    VEC_PUSH (job->arena, *body, stmt);
  if (memory)
    emit_with_value (body, STMT_FREE, memory);
  emit_with_value (body, STMT_RETURN, expr_bool (job->ir, true));
  return job_ok (job) ? kernel : NULL;
}

/* The pipeline, from a lifted region to a kernel.  */

#include "driver.h"

#include "codegen/codegen.h"
#include "emit/nvptx.h"
#include "emit/opencl.h"
#include "model/device.h"
#include "ir/text.h"
#include "normalise/normalise.h"
#include "normalise/triage.h"
#include "passes/passes.h"

/* If there is a dump, print OBJECT in it under TITLE.  */
#define DUMP(job, title, print, object)                                       \
  ((job)->dumps.stages ? (fputs ("\n;; " title "\n", (job)->dumps.stages),    \
                          print ((job)->dumps.stages, object))                \
                       : (void)0)

static bool
is_valid (struct job *job, const struct kernel *kernel)
{
  const char *fault = kernel_verify (kernel);
  if (fault && job->dumps.stages)
    {
      print_kernel (job->dumps.stages, kernel);
      fprintf (job->dumps.stages, "fault: %s\n", fault);
    }
  return !fault || decline (job, REASON_INVALID_KERNEL, NO_ORIGIN);
}

/* Turn the outlined launches of KERNEL into what the
   device of JOB takes.  */
static void
finish_launches (struct job *job, struct kernel *kernel)
{
  const char *program = opencl_program (kernel, job->target.may_contract);
  if (job->dumps.offload)
    fprintf (job->dumps.offload, "// %s\n\n/* On the host:\n%s*/\n\n%s\n",
             job->where, launch_tree (kernel), program);
  if (job->target.device == DEVICE_OPENCL)
    kernel->program->var->text = program;
  else
    nvptx_prepare (kernel);
}

/* Simplify KERNEL, and give what runs on threads or on a device functions of
   its own.  Return whether it is valid at each step.  */
static bool
finish_kernel (struct job *job, struct kernel *kernel)
{
  if (!is_valid (job, kernel))
    return false;
  kernel_simplify (kernel);
  DUMP (job, "kernel", print_kernel, kernel);
  if (!is_valid (job, kernel))
    return false;
  kernel_outline_tasks (kernel);
  kernel_outline_launches (kernel);
  if (job->target.device)
    finish_launches (job, kernel);
  return is_valid (job, kernel);
}

bool
optimise_region (struct job *job, struct region *region,
                 struct outcome *outcome)
{
  if (!resolve_indices (job, region))
    return false;
  merge_stores (region);
  if (!forward_scalars (job, region))
    return false;
  coalesce_scalars (region);
  restore_rows (region);
  assume_unit_steps (region);
  DUMP (job, "region", print_region, region);
  if (!wants_any_nest (job->options, job->target.device)
      && !is_promising (region))
    return decline (job, REASON_NO_GAIN, NO_ORIGIN);

  job_start_isl (job);
  struct scop *scop = scop_build (job, region);
  const struct guard_plan *guard = scop ? plan_guard (scop) : NULL;
  if (!guard || (job->target.device && !suits_device (scop)))
    return false;
  origin_t costly
      = job->options->force ? NO_ORIGIN : find_costly_check (guard);
  if (costly)
    return decline (job, REASON_COSTLY_CHECK, costly);
  if (!scop_find_dependences (scop))
    return false;
  DUMP (job, "model", scop_print, scop);
  DUMP (job, "guard", print_guard_plan, guard);

  struct schedule *schedule = schedule_scop (scop);
  if (!schedule)
    return false;
  if (schedule->gains.n == 0 && !job->options->force)
    return decline (job, REASON_NO_GAIN, NO_ORIGIN);
  bool is_legal = check_schedule (schedule);
  DUMP (job, "schedule", schedule_print, schedule);

  struct kernel *kernel = is_legal ? generate_kernel (schedule, guard) : NULL;
  if (!kernel || !finish_kernel (job, kernel))
    return false;
  *outcome
      = (struct outcome){ kernel, generate_gate (schedule, guard), schedule,
                          has_gain (schedule, GAIN_REGISTER_TILES) };
  return job_ok (job);
}

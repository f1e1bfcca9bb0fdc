/* The pipeline, from a lifted region to a kernel.  */

#include "driver.h"

#include "budget.h"
#include "codegen/codegen.h"
#include "codegen/delay.h"
#include "emit/nvptx.h"
#include "emit/opencl.h"
#include "model/device.h"
#include "model/untile.h"
#include "ir/text.h"
#include "normalise/normalise.h"
#include "normalise/triage.h"
#include "passes/passes.h"
#include "schedule/gain.h"

/* If there is a dump, print OBJECT in it under TITLE.  */
#define DUMP(job, title, print, object)                                       \
  ((job)->dumps.stages ? (fprintf ((job)->dumps.stages, "\n;; %s\n", title),  \
                          print ((job)->dumps.stages, object))                \
                       : (void)0)

static const struct
{
  const char *name;
  void (*run) (struct job *, struct kernel *);
} passes[] = {
  { "simplify", simplify_kernel },
  { "replace scalars", replace_scalars },
  { "predictive commoning", common_predictively },
  { "vectorise", vectorise_loops },
  { "jam", jam_loops },
  { "prepare simd", prepare_simd_loops },
  { "outline tasks", outline_tasks },
  { "outline launches", outline_launches },
};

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

/* Run the passes on KERNEL.  Return whether it is valid after each.  The dump
   has it once it is simplified, and after each later pass that changes it.  */
static bool
run_passes (struct job *job, struct kernel *kernel)
{
  for (int i = 0;
       i < LENGTH (passes) && job_ok (job) && is_valid (job, kernel); i++)
    {
      int n_vars = job->ir->vars.n;
      passes[i].run (job, kernel);
      if (i == 0 || job->ir->vars.n > n_vars)
        DUMP (job,
              i ? arena_printf (job->arena, "after %s", passes[i].name)
                : "kernel",
              print_kernel, kernel);
    }
  if (job->target.device && job_ok (job))
    finish_launches (job, kernel);
  return job_ok (job) && is_valid (job, kernel);
}

/* A region that has been scheduled, for one value of its strides.  */
struct version
{
  struct guard_plan *guard;
  struct schedule *schedule;
  int64_t least_work;
};

static bool
plan_version (struct job *job, struct region *region, struct version *version)
{
  absorb_tile_offsets (region);
  rebase_loops (region);
  if (!job->target.device)
    rebase_windows (region);
  strip_mine_quotients (region);
  DUMP (job, "region", print_region, region);
  if (!wants_any_nest (job->options, job->target.device)
      && !is_promising (region))
    {
      decline (job, REASON_NO_GAIN, NO_ORIGIN);
      return false;
    }

  if (!job->ctx)
    job_start_isl (job);
  struct scop *scop = scop_build (job, region);
  struct guard_plan *guard = scop ? plan_guard (scop) : NULL;
  if (!guard || (job->target.device && !suits_device (scop)))
    return false;
  if (!untile (scop) || !scop_find_dependences (scop))
    return false;
  DUMP (job, "model", scop_print, scop);
  DUMP (job, "guard", print_guard_plan, guard);

  struct schedule *schedule = schedule_scop (scop);
  if (!schedule)
    return false;
  *version = (struct version){ guard, schedule,
                               least_paying_work (schedule, guard) };
  bool is_legal = job_ok (job) && check_schedule (schedule);
  DUMP (job, "schedule", schedule_print, schedule);
  if (schedule->form)
    DUMP (job, "estimate", print_comparison, schedule);
  return is_legal;
}

/* Return a kernel for REGION with strides of 2, or null.  JOB survives a
   failure, and keeps half of the operations that it has left.  */
static const struct kernel *
try_second_version (struct job *job, struct region *region)
{
  long limit = job->max_operations, used = job_operations (job);
  int n_objections = job->objections.n;
  job->max_operations = used + (limit - used) / 2;
  job_end_ration (job);

  struct version v = { 0 };
  assume_steps (region, 2);
  const struct kernel *kernel
      = plan_version (job, region, &v)
            ? generate_kernel (v.schedule, v.guard, v.least_work)
            : NULL;

  job->max_operations = limit;
  job->refusal.reason = REASON_NONE;
  job->objections.n = n_objections;
  job_end_ration (job);
  return kernel;
}

/* Optimise REGION, which is led by data.  Its kernel runs as the source does,
   but for the updates that it delays.  Those are an affine region.  */
static bool
optimise_by_delay (struct job *job, struct region *region,
                   struct outcome *outcome)
{
  fuse_swaps (region);
  assume_steps (region, 1);
  DUMP (job, "region", print_region, region);
  struct delay *delay = plan_delay (job, region);
  struct guard_plan *guard = delay ? plan_guard (delay->scop) : NULL;
  if (!guard)
    return false;

  struct batch batch = make_batch (delay);
  struct version v = { 0 };
  if (!plan_version (job, copy_region (batch.region), &v) || !job_ok (job))
    return false;
  bool has_tiles = has_gain (v.schedule, GAIN_REGISTER_TILES);
  if (!has_tiles && !job->options->force)
    return decline (job, REASON_NO_GAIN, NO_ORIGIN);
  struct kernel *part = generate_kernel (v.schedule, v.guard, 0);
  if (!part || !run_passes (job, part))
    return false;

  struct kernel *kernel
      = generate_delaying_kernel (delay, guard, &batch, part);
  DUMP (job, "delaying kernel", print_kernel, kernel);
  *outcome = (struct outcome){ kernel, generate_delaying_gate (delay),
                               v.schedule, has_tiles };
  return job_ok (job) && is_valid (job, kernel) && budget_fits (job, kernel);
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
  if (region->is_led_by_data)
    return optimise_by_delay (job, region, outcome);
  coalesce_scalars (region);
  reload_neighbours (region);
  restore_rows (region);
  return optimise_normalised (job, region, outcome);
}

bool
optimise_normalised (struct job *job, struct region *region,
                     struct outcome *outcome)
{
  struct region *first = copy_region (region);
  bool has_stride = assume_steps (first, 1);
  struct version v = { 0 };
  if (!plan_version (job, first, &v) || !job_ok (job))
    return false;
  bool has_tiles = has_gain (v.schedule, GAIN_REGISTER_TILES);

  /* A second version doubles the cost, so it needs a large gain.  */
  if (has_stride && has_tiles && !job->has_unit_limit && !job->target.device
      && !job->options->verify)
    v.guard->other_version = try_second_version (job, region);

  struct kernel *kernel = generate_kernel (v.schedule, v.guard, v.least_work);
  if (!kernel || !run_passes (job, kernel) || !budget_fits (job, kernel))
    return false;
  *outcome
      = (struct outcome){ kernel,
                          generate_gate (v.schedule, v.guard, v.least_work),
                          v.schedule, has_tiles };
  return job_ok (job);
}

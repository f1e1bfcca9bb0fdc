/* The pipeline, from a lifted region to a kernel.  */

#include "driver.h"

#include "budget.h"
#include "codegen/codegen.h"
#include "codegen/delay.h"
#include "codegen/opaque.h"
#include "emit/nvptx.h"
#include "emit/opencl.h"
#include "model/device.h"
#include "model/untile.h"
#include "ir/text.h"
#include "normalise/normalise.h"
#include "normalise/solver.h"
#include "normalise/triage.h"
#include "passes/passes.h"
#include "schedule/converging.h"
#include "schedule/gain.h"
#include "schedule/multiplier.h"

#include <limits.h>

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
  { "unswitch", unswitch_loops },
  { "replace scalars", replace_scalars },
  { "predictive commoning", common_predictively },
  { "vectorise", vectorise_loops },
  { "jam", jam_loops },
  { "share loads", share_loads },
  { "prepare simd", prepare_simd_loops },
  { "outline tasks", outline_tasks },
  { "unroll launches", unroll_launches },
  { "narrow indices", narrow_indices },
  { "outline launches", outline_launches },
};

static bool
is_valid (struct job *job, const struct kernel *kernel)
{
  const char *fault = kernel_verify (kernel);
  if (fault == large_expression_fault)
    return decline_expression (job, NO_ORIGIN);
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
    nvptx_prepare (job, kernel);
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
  origin_vec seams; /* If there are any, the version is refused.  */
};

/* Schedule REGION as VERSION.  If it MAY_SPLIT, stop where it has seams.  */
static bool
plan_version (struct job *job, struct region *region, bool may_split,
              struct version *version)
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
  *version = (struct version){ .guard = guard, .schedule = schedule };
  if (may_split)
    version->seams = find_seams (schedule);
  if (version->seams.n)
    return decline (job, REASON_TOO_LARGE, NO_ORIGIN);
  version->least_work = least_paying_work (schedule, guard);
  bool is_legal = job_ok (job) && check_schedule (schedule);
  DUMP (job, "schedule", schedule_print, schedule);
  if (schedule->form)
    DUMP (job, "estimate", print_comparison, schedule);
  return is_legal;
}

/* Return a kernel for REGION with STRIDE, and with 1 for SINGLE unless that is
   null, which leaves other values to NEXT.  Failing that, return NEXT.  JOB
   survives a failure.  The version has operations of its own, two thirds as
   many as a region.  */
static struct kernel *
try_version (struct job *job, const struct region *region, int stride,
             struct expr *single, struct kernel *next)
{
  if (!job_ok (job))
    return next;
  long limit = job->max_operations, used = job_operations (job);
  int n_objections = job->objections.n;
  job->max_operations = used + job->options->max_operations / 3 * 2;
  job_end_ration (job);

  struct region *copy = copy_region (region);
  assume_steps (copy, stride);
  if (single)
    assume_single (copy, single);
  struct version v = { 0 };
  struct kernel *kernel = NULL;
  if (plan_version (job, copy, false, &v))
    {
      v.guard->next_version = next;
      kernel = generate_kernel (v.schedule, v.guard, v.least_work);
    }

  long spent = job_operations (job) - used;
  job->max_operations = limit < LONG_MAX - spent ? limit + spent : LONG_MAX;
  job->refusal.reason = REASON_NONE;
  job->objections.n = n_objections;
  job_end_ration (job);
  return kernel ? kernel : next;
}

/* Return the kernel of V, which is for REGION with strides of 1, together with
   those for other likely values.  Each costs as much again, so they need the
   large gain that comes with register tiles.  */
static struct kernel *
generate_versions (struct job *job, const struct region *region,
                   const struct version *v, bool has_stride)
{
  bool wants_more = has_gain (v->schedule, GAIN_REGISTER_TILES)
                    && !job->has_unit_limit && !job->target.device
                    && !job->options->verify;
  if (wants_more && has_stride)
    v->guard->next_version = try_version (job, region, 2, NULL, NULL);
  struct kernel *kernel
      = generate_kernel (v->schedule, v->guard, v->least_work);
  struct expr *multiplier
      = kernel && wants_more ? find_multiplier (v->schedule) : NULL;
  for (int stride = 1 + has_stride; multiplier && stride > 0; stride--)
    kernel = try_version (job, region, stride, multiplier, kernel);
  return kernel;
}

/* Optimise REGION for strides of 1, and for any others that are likely.  */
static bool
optimise_versions (struct job *job, const struct region *region,
                   struct outcome *outcome)
{
  struct region *first = copy_region (region);
  bool has_stride = assume_steps (first, 1);
  struct version v = { 0 };
  bool is_planned = plan_version (job, first, true, &v);
  outcome->schedule = v.schedule;
  outcome->seams = v.seams;
  if (!is_planned || !job_ok (job))
    return false;
  struct kernel *kernel = generate_versions (job, region, &v, has_stride);
  if (!kernel || !run_passes (job, kernel) || !budget_fits (job, kernel))
    return false;
  outcome->kernel = kernel;
  outcome->guard = job->target.device ? NULL : v.guard;
  outcome->gate = generate_gate (v.schedule, v.guard, v.least_work);
  outcome->has_register_tiles = has_gain (v.schedule, GAIN_REGISTER_TILES);
  return job_ok (job);
}

/* Optimise REGION, which is led by data.  Its kernel runs as the source does,
   but for the updates that it delays.  Those are an affine region.  */
static bool
optimise_by_delay (struct job *job, struct region *region,
                   struct outcome *outcome)
{
  fuse_swaps (region);
  DUMP (job, "region", print_region, region);
  struct delay *delay = plan_delay (job, region);
  struct guard_plan *guard = delay ? plan_guard (delay->scop) : NULL;
  if (!guard)
    return false;

  struct batch batch = make_batch (delay);
  struct version v = { 0 };
  if (!plan_version (job, copy_region (batch.region), false, &v)
      || !job_ok (job))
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
  *outcome = (struct outcome){ .kernel = kernel,
                               .gate = generate_delaying_gate (delay),
                               .schedule = v.schedule,
                               .has_register_tiles = has_tiles };
  return job_ok (job) && is_valid (job, kernel) && budget_fits (job, kernel);
}

bool
optimise_opaque (struct job *job, struct region *region,
                 struct outcome *outcome)
{
  DUMP (job, "lifted region", print_region, region);
  struct opaque_loop *loop = model_opaque_loop (job, region);
  if (!loop)
    return false;
  bool has_threads = wants_threads (job->options);
  int lanes = has_threads ? 0 : choose_converging_lanes (loop);
  if (!has_threads && !lanes)
    return decline (job, REASON_NO_GAIN, NO_ORIGIN);
  *outcome = (struct outcome){ .kernel = generate_opaque_kernel (loop, lanes),
                               .gate = generate_opaque_gate (loop) };
  if (expr_is (outcome->gate, false))
    return decline (job, REASON_NO_GAIN, NO_ORIGIN);
  if (!job_ok (job) || !is_valid (job, outcome->kernel))
    return false;
  DUMP (job, "opaque kernel", print_kernel, outcome->kernel);
  if (lanes)
    {
      vectorise_loops (job, outcome->kernel);
      jam_loops (job, outcome->kernel);
      DUMP (job, "after vectorise", print_kernel, outcome->kernel);
    }
  outline_tasks (job, outcome->kernel);
  return job_ok (job) && is_valid (job, outcome->kernel)
         && budget_fits (job, outcome->kernel);
}

bool
optimise_region (struct job *job, struct region *region,
                 struct outcome *outcome)
{
  if (region->is_led_by_data && job->target.device)
    start_solver (region);
  if (!resolve_indices (job, region)
      || (region->is_solver && !finish_solver (job, region)))
    return false;

  /* A guess may make one array of two, and a swap keeps no record of the
     stores that its loads have passed.  */
  if (region->is_led_by_data)
    assume_steps (region, 1);
  merge_stores (region);
  forward_cell_arrays (region);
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
  if (optimise_versions (job, region, outcome))
    return true;

  /* A wrong guess would lose a kernel that can do without it.  */
  struct refusal refusal = job->refusal;
  if ((refusal.reason != REASON_NO_GAIN && refusal.reason != REASON_SUBSCRIPT)
      || !assume_dense_windows (region))
    return false;
  struct outcome first = *outcome;
  job->refusal.reason = REASON_NONE;
  if (optimise_versions (job, region, outcome))
    return true;
  job->refusal = refusal;
  *outcome = first;
  return false;
}

static bool
gains_without (const struct outcome *outcome, enum gain_kind excluded)
{
  for (enum gain_kind kind = 0; outcome->schedule && kind < GAIN_KINDS; kind++)
    if (kind != excluded && has_gain (outcome->schedule, kind))
      return true;
  return false;
}

bool
gains_without_threads (const struct outcome *outcome)
{
  return gains_without (outcome, GAIN_THREADS);
}

bool
gains_without_fusion (const struct outcome *outcome)
{
  return gains_without (outcome, GAIN_FUSION);
}

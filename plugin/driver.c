/* The pipeline, from a lifted region to a kernel.  */

#include "driver.h"

#include "codegen/codegen.h"
#include "ir/text.h"
#include "model/normalise.h"

/* If there is a dump, print OBJECT in it under TITLE.  */
#define DUMP(job, title, print, object)                                       \
  ((job)->dump ? (fputs ("\n;; " title "\n", (job)->dump),                    \
                  print ((job)->dump, object))                                \
               : (void)0)

static bool
has_gain (const struct schedule *schedule, enum gain_kind kind)
{
  for (int i = 0; i < schedule->gains.n; i++)
    if (schedule->gains.at[i].kind == kind)
      return true;
  return false;
}

static const char *
summarise (const struct schedule *schedule)
{
  const char *text = NULL;
  for (enum gain_kind kind = 0; kind < GAIN_KINDS; kind++)
    if (has_gain (schedule, kind))
      text = text ? arena_printf (schedule->scop->job->arena, "%s, %s", text,
                                  gain_name (kind))
                  : gain_name (kind);
  return text ? text : "forced";
}

bool
optimise_region (struct job *job, struct region *region, const char *where,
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

  job_start_isl (job);
  struct scop *scop = scop_build (job, region);
  if (!scop || !scop_find_dependences (scop))
    return false;
  DUMP (job, "model", scop_print, scop);

  struct schedule *schedule = schedule_scop (scop);
  if (!schedule)
    return false;
  if (schedule->gains.n == 0 && !job->options->force)
    return decline (job, REASON_NO_GAIN, NO_ORIGIN);
  bool is_legal = check_schedule (schedule);
  DUMP (job, "schedule", schedule_print, schedule);

  struct kernel *kernel = is_legal ? generate_kernel (schedule, where) : NULL;
  if (!kernel)
    return false;
  const char *fault = kernel_verify (kernel);
  if (!fault)
    kernel_simplify (kernel);
  DUMP (job, "kernel", print_kernel, kernel);
  if (!fault && !(fault = kernel_verify (kernel)))
    kernel_outline_tasks (kernel);
  if (fault || (fault = kernel_verify (kernel)))
    {
      if (job->dump)
        fprintf (job->dump, "fault: %s\n", fault);
      return decline (job, REASON_INVALID_KERNEL, NO_ORIGIN);
    }
  *outcome = (struct outcome){ kernel, generate_gate (schedule),
                               summarise (schedule),
                               has_gain (schedule, GAIN_REGISTER_TILES) };
  return job_ok (job);
}

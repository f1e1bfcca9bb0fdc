/* Making a kernel of one span.  */

#include "gcc/attempt.h"

#include "gcc/machine.h"
#include "gcc/names.h"
#include "gcc/remarks.h"

namespace polyopt
{

/* In a nest of so many loops isl's operations are slower, by this factor.  */
static const int deep_nest = 10, deep_nest_factor = 4;

/* A solver stands for many regions, and gets so many times the operations.  */
static const int solver_factor = 2;

kernel_maker::kernel_maker (const control &control, flow &flow, dumps files,
                            budget *budget, ranking *ranking,
                            device_kind device)
    : m_control (control), m_options (&control.options), m_flow (flow),
      m_dumps (files), m_budget (budget), m_ranking (ranking),
      m_target (describe_target ())
{
  m_target.device = device;

  /* Every GPU can fuse, whatever the host's instructions.  */
  if (device)
    m_target.may_contract = flag_fp_contract_mode == FP_CONTRACT_FAST;
}

bool
kernel_maker::is_set_up (class loop *nest) const
{
  return !m_options->force && !m_control.has_attribute && !m_options->only
         && !m_target.device && m_ranking->is_set_up (nest);
}

reason
kernel_maker::triage (const span &span, bool is_fall_back) const
{
  /* Without its solver, only a deep step may pay for its copies.  */
  bool is_mere_step = m_target.device && is_fall_back;
  bool is_cold = !m_options->force, only_sets_up = true,
       is_light = !wants_any_nest (m_options, m_target.device);
  for (class loop *nest : span.nests ())
    {
      const work &work = m_ranking->work_of (nest);
      is_cold &= is_known_cold (nest);
      is_light &= m_target.device ? work.height == 1 : work.is_light ();
      is_mere_step &= work.height < 3;
      only_sets_up &= is_set_up (nest);
    }
  return is_cold                    ? REASON_COLD
         : is_light || is_mere_step ? REASON_NO_GAIN
         : only_sets_up             ? REASON_COLD
                                    : REASON_NONE;
}

std::unique_ptr<attempt>
kernel_maker::start (const span &span, isa_level level) const
{
  struct target target = target_at (m_target, level);
  std::unique_ptr<attempt> a (
      new attempt (span, job_new (m_options, &target, m_dumps)));
  job *job = a->work.get ();
  a->level = level;
  expanded_location place
      = expand_location (user_location (loop_location (span.first)));
  job->locate = locate_origin;
  job->source = &a->bindings;
  job->where = arena_printf (job->arena, "%s:%d", place.file, place.line);
  if (m_dumps.stages)
    fprintf (m_dumps.stages, "\n;; %s, in %s\n", job->where,
             function_name (cfun));
  return a;
}

std::unique_ptr<attempt>
kernel_maker::try_affine (const span &span, isa_level level, long operations,
                          bool is_fall_back)
{
  std::unique_ptr<attempt> a = start (span, level);
  job *job = a->work.get ();
  int height = 0;
  for (class loop *nest : span.nests ())
    height = std::max (height, m_ranking->work_of (nest).height);
  job->max_operations = std::max (
      operations / (height >= deep_nest ? deep_nest_factor : 1), 1L);
  if (m_target.device && span.is_led_by_data
      && job->max_operations < LONG_MAX / solver_factor)
    job->max_operations *= solver_factor;
  rank rank = m_ranking->rank_of (span.nests ());
  if (reason why = triage (span, is_fall_back))
    decline (job, why, NO_ORIGIN);
  else if (region *region = lift_region (job, m_flow, span, a->bindings))
    a->succeeded = budget_admit (m_budget, job, rank)
                   && optimise_region (job, region, &a->outcome);

  /* A fall-back also runs when there was too little work for the kernel around
     it.  Its gate then slows tiny loops, which fusion alone does not repay. */
  if (a->succeeded && is_fall_back && !m_options->force
      && !gains_without_fusion (&a->outcome))
    a->succeeded = decline (job, REASON_NO_GAIN, NO_ORIGIN);

  /* The parts pay for themselves, and each is tried together only once.  */
  if (a->outcome.seams.n == 0)
    budget_spend (m_budget, rank.fund, job,
                  a->succeeded ? a->outcome.kernel : nullptr);
  if (m_dumps.stages && !a->succeeded)
    fprintf (m_dumps.stages, "\n;; declined: %s\n",
             a->outcome.seams.n ? "its nests are tried apart"
                                : reason_name (job->refusal.reason));
  return a;
}

std::unique_ptr<attempt>
kernel_maker::try_opaque (const span &span, isa_level level)
{
  std::unique_ptr<attempt> a = start (span, level);
  job *job = a->work.get ();
  if (region *region = lift_region (job, m_flow, span, a->bindings))
    a->succeeded = optimise_opaque (job, region, &a->outcome);
  if (m_dumps.stages && !a->succeeded)
    fprintf (m_dumps.stages, "\n;; not opaque: %s\n",
             reason_name (job->refusal.reason));
  return a;
}

bool
kernel_maker::gains_without_errno (const attempt &a) const
{
  struct target target = a.work->target;
  target.ignores_errno = true;
  attempt trial (a.where, job_new (m_options, &target,
                                   { nullptr, nullptr, nullptr, -1 }));
  job *job = trial.work.get ();
  region *region = lift_region (job, m_flow, a.where, trial.bindings);
  return region && optimise_region (job, region, &trial.outcome);
}

}

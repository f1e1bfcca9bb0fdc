/* Making a kernel of one span.  This changes nothing in GCC.  */

#ifndef POLYOPT_GCC_ATTEMPT_H
#define POLYOPT_GCC_ATTEMPT_H

#include "gcc/control.h"
#include "gcc/dispatch.h"
#include "gcc/lift.h"
#include "gcc/ranking.h"

namespace polyopt
{

/* One span, and all that was made of it.  */
struct attempt
{
  attempt (const span &span, job *job) : where (span), work (job, job_free) {}

  /* Whether a smaller span would do no better.  */
  bool
  is_final () const
  {
    return succeeded || work->refusal.reason == REASON_NO_GAIN
           || work->refusal.reason == REASON_COLD
           || work->refusal.reason == REASON_UNIT_BUDGET
           || (work->refusal.reason == REASON_NO_PARALLELISM
               && !work->refusal.origin);
  }

  /* Whether to try the loops inside.  A kernel for a device there would keep
     the host's from the whole nest, so that must have no chance either.  */
  bool
  leaves_inner_loops () const
  {
    return !is_final ()
           && (!work->target.device || work->refusal.reason < REASON_NO_GAIN);
  }

  span where;
  std::unique_ptr<job, void (*) (job *)> work;
  struct bindings bindings;
  struct outcome outcome = {};
  bool succeeded = false;

  /* What the kernel is built for, and any others for other levels.  */
  isa_level level = ISA_OWN;
  std::unique_ptr<attempt> next;
};

class kernel_maker
{
public:
  kernel_maker (const control &control, flow &flow, dumps files,
                budget *budget, ranking *ranking, device_kind device);

  const struct target &
  target () const
  {
    return m_target;
  }

  /* Whether NEST only sets data up, and the user has not asked for it.  */
  bool is_set_up (class loop *nest) const;

  /* Return why SPAN is not even worth lifting, or REASON_NONE.  IS_FALL_BACK
     says that it runs only when a kernel around it declines to.  */
  reason triage (const span &span, bool is_fall_back) const;

  /* Schedule SPAN within so many OPERATIONS of isl, and charge the budget.  */
  std::unique_ptr<attempt> try_affine (const span &span, isa_level level,
                                       long operations, bool is_fall_back);

  /* Share the iterations of SPAN, one nest, and keep its body as it is.  */
  std::unique_ptr<attempt> try_opaque (const span &span, isa_level level);

  /* Whether errno is what keeps the region of A from having a kernel.  This is
     only for the user, so it leaves the budget and the dumps alone.  */
  bool gains_without_errno (const attempt &a) const;

private:
  std::unique_ptr<attempt> start (const span &span, isa_level level) const;

  const control &m_control;
  const options *m_options;
  flow &m_flow;
  dumps m_dumps;
  budget *m_budget;
  ranking *m_ranking;
  struct target m_target;
};

}

#endif

/* Finding the regions of a function, and a kernel for each.  This changes
   nothing in GCC.  */

#ifndef POLYOPT_GCC_FINDER_H
#define POLYOPT_GCC_FINDER_H

#include "gcc/control.h"
#include "gcc/dispatch.h"
#include "gcc/lift.h"
#include "gcc/ranking.h"
#include "gcc/remarks.h"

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

class region_finder
{
public:
  region_finder (const options *options, dumps files, budget *budget,
                 ranking *ranking, device_kind device);

  /* Return the regions of the current function that are to have kernels.  They
     live no longer than this does.  */
  std::vector<std::unique_ptr<attempt>> find ();

private:
  void search (class loop *level);
  std::vector<span> admissible_spans (class loop *first);
  std::unique_ptr<attempt> start_attempt (const span &span, isa_level level);
  std::unique_ptr<attempt> try_span (const span &span, isa_level level);
  std::unique_ptr<attempt> try_opaque (class loop *nest);
  bool kernels_outweigh_threads (size_t first, class loop *nest) const;
  void share_opaque_loops (class loop *level);
  void settle_declined (std::unique_ptr<attempt> a);
  void search_inside (class loop *nest, reason why);
  void search_opaque (const attempt &failed, std::unique_ptr<attempt> opaque);
  basic_block split_at_seams (const attempt &a);
  std::unique_ptr<attempt> try_spans (std::vector<span> spans);
  std::unique_ptr<attempt> try_avoiding (const attempt &failed);
  bool is_set_up (class loop *nest) const;
  reason triage (const span &span) const;
  std::vector<class loop *> settle (const std::vector<span> &spans);
  bool try_led_by_data (class loop *nest, std::unique_ptr<attempt> *failed);
  void search_fall_back (const span &span);
  bool gains_without_errno (const attempt &a) const;
  void report (const attempt &a, const std::vector<class loop *> &nests) const;
  void accept (std::unique_ptr<attempt> a);
  void add_kernels_at (isa_level level);

  control m_control;
  const options *m_options;
  dumps m_dumps;
  remarks m_remarks;
  budget *m_budget;
  ranking *m_ranking;
  long m_operations; /* For a region at this level.  */
  struct target m_target;
  isa_level m_level; /* That of each region's first kernel.  */
  flow m_flow;
  bool m_is_in_fall_back = false, m_is_in_opaque_loop = false;
  std::set<class loop *> m_starters; /* Nests that join no earlier one.  */
  std::vector<std::unique_ptr<attempt>> m_accepted;
};

}

#endif

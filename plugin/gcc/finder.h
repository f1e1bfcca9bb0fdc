/* Finding the regions of a function, and a kernel for each.  This changes
   nothing in GCC.  */

#ifndef POLYOPT_GCC_FINDER_H
#define POLYOPT_GCC_FINDER_H

#include "gcc/attempt.h"
#include "gcc/remarks.h"

namespace polyopt
{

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
  std::vector<class loop *> settle (const std::vector<span> &spans);
  bool try_led_by_data (class loop *nest, std::unique_ptr<attempt> *failed);
  void search_fall_back (const span &span);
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
  flow m_flow;
  kernel_maker m_maker;
  const struct target &m_target;
  isa_level m_level; /* That of each region's first kernel.  */
  bool m_is_in_fall_back = false, m_is_in_opaque_loop = false;
  std::set<class loop *> m_starters; /* Nests that join no earlier one.  */
  std::vector<std::unique_ptr<attempt>> m_accepted;
};

}

#endif

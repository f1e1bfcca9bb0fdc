/* The calls that time nests, for the argument `profile'.  */

#ifndef POLYOPT_GCC_TIMERS_H
#define POLYOPT_GCC_TIMERS_H

#include "gcc/flow.h"

namespace polyopt
{

/* The calls wait on their edges until they are committed, so kernels may be
   spliced in the meantime.  */
class timers
{
public:
  /* Time REGIONS, which are about to get kernels, and the other nests of the
     current function.  */
  void place (const std::vector<span> &regions);

  /* If REGION is timed, note that its kernel now leaves along DONE.  */
  void follow_kernel (const span &region, edge done) const;

  /* Insert the calls.  Return whether there are any.  If so, the caller must
     update the SSA form.  */
  bool commit () const;

private:
  struct timer
  {
    tree visit; /* A struct polyopt_visit.  */
    std::string place;
    location_t location;

    void signal (edge e, polyopt_event event) const;
  };

  void surround (const span &span, polyopt_event entry);
  void search (class loop *level, const std::vector<span> &regions,
               const std::vector<int> &calls);

  std::map<class loop *, timer> m_timers; /* By their first nest.  */
};

}

#endif

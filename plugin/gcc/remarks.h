/* Telling the user what became of each nest: under -fopt-info, as notes, and
   in the report.  */

#ifndef POLYOPT_GCC_REMARKS_H
#define POLYOPT_GCC_REMARKS_H

#include "gcc/bindings.h"

namespace polyopt
{

struct diagnosis;
class ranking;

class remarks
{
public:
  /* These are about the kernels for DEVICE, or else for the host.  Without a
     RANKING, no loop counts as trivial.  */
  remarks (const options *options, dumps files, device_kind device,
           const ranking *ranking)
      : m_options (options), m_dumps (files), m_device (device),
        m_ranking (ranking)
  {
  }

  /* NEST is left alone for WHY, because of CULPRIT if that is not null.  */
  void declined (class loop *nest, reason why, gimple *culprit) const;

  /* NEST is part of a region that JOB has declined, with OUTCOME.  That region
     may have been found to GAIN_WITHOUT_ERRNO.  */
  void declined (class loop *nest, const job *job, const outcome &outcome,
                 bool gains_without_errno) const;

  /* Whether it is worth finding that out, for the sake of NEST.  */
  bool minds_errno (class loop *nest, const job *job,
                    const outcome &outcome) const;

  /* NEST and all others are left to the link.  */
  void deferred (class loop *nest) const;

  /* NEST is part of the region for which JOB has OUTCOME.  */
  void optimised (class loop *nest, const job *job,
                  const outcome &outcome) const;

  bool are_wanted () const;

private:
  bool concern (reason why) const;
  void refuse (class loop *nest, reason why, const diagnosis &found,
               const job *job) const;
  bool is_minor (class loop *nest, reason why, const diagnosis &found) const;
  void tell (class loop *nest, report_entry entry, std::string message,
             explain level) const;

  const options *m_options;
  dumps m_dumps;
  device_kind m_device;
  const ranking *m_ranking;
};

/* Return the start of the lines of a profile that are about so many NESTS,
   from FIRST on.  It names FIRST as the report does.  */
std::string profile_place (class loop *first, int nests);

/* The function for job->locate, when job->source is the job's bindings.  */
position locate_origin (const void *source, origin_t origin);

}

#endif

/* The pipeline, from a lifted region to a kernel.  */

#ifndef POLYOPT_DRIVER_H
#define POLYOPT_DRIVER_H

#include "budget.h"
#include "explain/explain.h"
#include "ir/kernel.h"
#include "ir/region.h"
#include "job.h"
#include "schedule/seams.h"

struct outcome
{
  struct kernel *kernel;
  struct expr *gate; /* The kernel is worth calling only if this holds.  */
  const struct schedule
      *schedule; /* An opaque loop has none.  A refusal may leave one.  */

  /* The guard, if the estimate of SCHEDULE is that of the whole kernel.  */
  const struct guard_plan *guard;
  bool has_register_tiles;

  /* After a refusal: the nests that had better start regions of their own.  */
  origin_vec seams;
};

/* Optimise REGION.  Return false, with the reason in JOB, to leave it alone.
 */
bool optimise_region (struct job *job, struct region *region,
                      struct outcome *outcome);

/* The same, by only giving its one loop threads or lanes.  */
bool optimise_opaque (struct job *job, struct region *region,
                      struct outcome *outcome);

/* The same, for a REGION that is as normalisation leaves it.  */
bool optimise_normalised (struct job *job, struct region *region,
                          struct outcome *outcome);

/* Whether the kernel of OUTCOME is expected to gain on one thread too.  */
bool gains_without_threads (const struct outcome *outcome);

/* Whether it is expected to gain by anything but fusion.  */
bool gains_without_fusion (const struct outcome *outcome);

#endif

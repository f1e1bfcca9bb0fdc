/* Bounds on integers that depend on data.  */

#ifndef POLYOPT_MODEL_RANGE_H
#define POLYOPT_MODEL_RANGE_H

#include "ir/region.h"

/* Invariant indices that cannot trap.  Either is null if it is not known.  */
struct bounds
{
  struct expr *low, *high;
};

/* Return bounds on the integer E of REGION, which is evaluated only where
   KNOWN holds.  KNOWN may be null.  */
struct bounds value_range (const struct region *region, struct expr *e,
                           struct expr *known);

/* Return KNOWN, which may be null, with the TEST that has passed since.  */
struct expr *also_known (struct expr *known, struct expr *test);

#endif

/* Values that GCC may round in one way here, and in another there.  */

#ifndef POLYOPT_NORMALISE_ROUNDING_H
#define POLYOPT_NORMALISE_ROUNDING_H

#include "ir/expr.h"
#include "job.h"

/* What goes into a value, at any depth.  */
enum rounding
{
  ROUNDS_SUM = 1,
  ROUNDS_PRODUCT = 2, /* Or a quotient, which may become one.  */
  ROUNDS_FREELY = 4   /* Two copies of it may have different values.  */
};

/* Return how E rounds on TARGET.  OF_SCALARS, unless it is null, has the same
   for each variable.  */
unsigned rounding_of (const struct target *target, const struct expr *e,
                      const unsigned *of_scalars);

#endif

/* Bounds on the magnitudes of a launch's indices, for the host to evaluate.

   A bound is a linear polynomial in the magnitudes of values that the host
   has.  Null stands for no bound.  */

#ifndef POLYOPT_PASSES_MAGNITUDE_H
#define POLYOPT_PASSES_MAGNITUDE_H

#include "ir/poly.h"
#include "memo.h"

struct magnitudes
{
  struct memo bounds; /* Those that are known so far.  */
  expr_vec unknown;   /* The variables that the launch sets.  */
};

/* VALUE bounds an index, and PEAK all the steps by which it is computed too.
 */
struct bound
{
  const struct poly *value, *peak;
};

/* Return the bound of the index E.  */
struct bound bound_of (struct magnitudes *m, struct expr *e);

/* Return the bound of E, an index that the host has.  */
const struct poly *host_bound (struct expr *e);

/* Note that the new variable VAR, widened to an index, stays within BOUND.  */
void set_bound (struct magnitudes *m, struct expr *var,
                const struct poly *bound);

/* Return a bound that is at least A and at least B.  */
const struct poly *greater_bound (const struct poly *a, const struct poly *b);

/* Return BOUND as an index for the host, which saturates beyond 32 bits.  */
struct expr *evaluate_bound (const struct poly *bound);

#endif

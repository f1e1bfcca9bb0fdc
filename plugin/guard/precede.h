/* What an assumption uses, and what of it the source meets before another.  */

#ifndef POLYOPT_GUARD_PRECEDE_H
#define POLYOPT_GUARD_PRECEDE_H

#include "model/scop.h"

/* Return the preloads whose values the check of A reads.  */
expr_vec preloads_used (const struct assumption *a);

/* Return how many loops enclose both A and B.  */
int loops_shared (const struct path *a, const struct path *b);

/* Whether the step at X may run before the one at Y, by the time that the
   source first gets to A.  */
bool may_precede (const struct path *x, const struct path *y,
                  const struct assumption *a);

/* Return the points of B that run before the first point of A.  IS_BEFORE says
   whether B comes first in the text.  */
__isl_give isl_set *points_before (const struct assumption *b,
                                   const struct assumption *a, bool is_before);

/* Return A for only the POINTS, which are some of its own.  */
const struct assumption *restricted (struct job *job,
                                     const struct assumption *a,
                                     __isl_take isl_set *points);

/* Whether what A tests, as against where it does, needs one of VARS.  */
bool tests_any_of (const struct assumption *a, const expr_vec *vars);

/* Return the part of A that applies whatever the values of VARS, or null if
   there is none.  */
const struct assumption *regardless_of (struct scop *scop,
                                        const struct assumption *a,
                                        const expr_vec *vars);

#endif

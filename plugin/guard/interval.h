/* The addresses that a region may touch in each array.  */

#ifndef POLYOPT_GUARD_INTERVAL_H
#define POLYOPT_GUARD_INTERVAL_H

#include "guard/guard.h"

/* Return the interval of ARRAY, which has no table.  If all accesses are to
   whole elements, so is the interval.  */
struct interval emit_array_interval (struct job *job, struct checked *c,
                                     const struct array *array);

/* Whether the intervals of A and B, which have no tables, differ only by the
   distance between their bases.  */
bool have_same_shape (struct job *job, const struct array *a,
                      const struct array *b);

/* Return the interval of ARRAY, given the MODEL for one LIKE it.  */
struct interval emit_like_interval (struct checked *c,
                                    const struct array *array,
                                    const struct array *like,
                                    struct interval model);

/* As emit_array_interval, without new code if GUARD has computed it.  */
struct interval interval_of (const struct guard *guard, struct checked *c,
                             const struct array *array);

/* Return the interval of the row of ARRAY that has SUBSCRIPTS.  */
struct interval emit_row (struct job *job, struct checked *c,
                          const struct array *array,
                          struct expr *const *subscripts);

/* Add the preloads of SCOP to INTERVALS.  */
void add_preloads (const struct scop *scop, stmt_vec *block,
                   interval_vec *intervals);

/* Return where the source has the element of ARRAY with SUBSCRIPTS.  */
struct expr *element_address (const struct array *array,
                              struct expr *const *subscripts);

/* Have C fail if BYTES of scratch memory are out of proportion to the data of
   SCOP.  */
void limit_scratch (const struct scop *scop, struct checked *c,
                    struct expr *bytes);

#endif

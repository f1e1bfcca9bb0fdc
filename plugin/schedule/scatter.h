/* Lanes for a loop that updates elements which its data chooses.  */

#ifndef POLYOPT_SCHEDULE_SCATTER_H
#define POLYOPT_SCHEDULE_SCATTER_H

#include "schedule/nest.h"

/* Whether STMT stores to ARRAY at subscripts that are not affine.  */
bool scatters_to (const struct statement *stmt, const struct array *array);

/* Whether some member of NEST does so, to any array.  */
bool has_scatter (const struct nest *nest);

/* Whether all that the innermost LOOP of NEST carries is updates that can wait
   for the end of an iteration, where the lanes take them in turn.  */
bool updates_can_wait (const struct nest *nest, const struct loop *loop);

#endif

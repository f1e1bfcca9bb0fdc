/* Lanes for an opaque loop whose iterations each run to convergence.  */

#ifndef POLYOPT_SCHEDULE_CONVERGING_H
#define POLYOPT_SCHEDULE_CONVERGING_H

#include "model/opaque.h"

/* Return how many lanes O should have, or 0 for none.  If it gets any, the
   loops within it touch no memory, and assign no scalar twice.  */
int choose_converging_lanes (const struct opaque_loop *o);

#endif

/* Undoing the tiling that a program's author has done.  */

#ifndef POLYOPT_MODEL_UNTILE_H
#define POLYOPT_MODEL_UNTILE_H

#include "model/scop.h"

/* Remove from the statements of SCOP the loops over tiles that change nothing
   but the order of independent instances.  The assumptions keep the counters
   of the source, so the guard must have been planned.  Return false
   if a loop with a stride is left.  */
bool untile (struct scop *scop);

#endif

/* Moving statements behind a search with which they commute.  */

#ifndef POLYOPT_MODEL_COMMUTE_H
#define POLYOPT_MODEL_COMMUTE_H

#include "model/scop.h"

/* Where a loop of SCOP seeks the least or the greatest of some earlier
   results, have the statements before it that do the same follow it.  */
void commute_with_searches (struct scop *scop);

#endif

/* What the calls in a region do beside giving their results.  */

#ifndef POLYOPT_MODEL_CALLS_H
#define POLYOPT_MODEL_CALLS_H

#include "model/scop.h"

/* Whether STMT calls a pure function, which may read anything.  */
bool calls_pure_function (const struct statement *stmt);

/* Return the statements of SCOP whose order decides what errno is in the end.
   Add to its quiet calls any that this takes never to fail.  */
statement_vec statements_ordered_by_errno (struct scop *scop);

#endif

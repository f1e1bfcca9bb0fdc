/* Naming the dependence that forbids a transformation.  */

#ifndef POLYOPT_EXPLAIN_DEPENDENCE_H
#define POLYOPT_EXPLAIN_DEPENDENCE_H

#include "model/scop.h"

/* Return a sentence about one of PAIRS, { SOURCE[i] -> SINK[j] }, which are
   dependences.  Return null if there are none.  */
const char *describe_dependence (struct job *job,
                                 const struct statement *source,
                                 const struct statement *sink,
                                 __isl_take isl_map *pairs);

#endif

/* What the source calls the parts of a model.  */

#ifndef POLYOPT_MODEL_NAMES_H
#define POLYOPT_MODEL_NAMES_H

#include "model/scop.h"

/* Return the name of the pointer from which the address E starts, or null.  */
const char *pointer_name (const struct expr *e);

/* Return the name of ARRAY, or null if the source has none.  */
const char *array_name (const struct array *array);

/* Decline JOB for REASON, and blame the array of ACCESS.  Return false.  */
bool decline_access (struct job *job, enum reason reason,
                     const struct access *access);

/* Return the name of the loop at DEPTH around STMT, or else its place.  */
const char *loop_name (const struct job *job, const struct statement *stmt,
                       int depth);

/* Return the counters of STMT, by bit, on which POSITION depends.  */
unsigned counters_in (const struct statement *stmt,
                      __isl_keep isl_union_pw_aff *position);

/* Return LIST, which may be null, with SEPARATOR and ITEM after it.  */
const char *append (const struct job *job, const char *list,
                    const char *separator, const char *item);

/* Return a sentence about one of PAIRS, { SOURCE[i] -> SINK[j] }, which are
   dependences.  Return null if there are none.  */
const char *describe_dependence (struct job *job,
                                 const struct statement *source,
                                 const struct statement *sink,
                                 __isl_take isl_map *pairs);

#endif

/* Deciding which data the guard may inspect in advance.  */

#ifndef POLYOPT_MODEL_INSPECT_H
#define POLYOPT_MODEL_INSPECT_H

#include "model/affine.h"

/* Whether the guard reads memory to find the extent of ARRAY.  */
bool is_read_ahead (const struct array *array);

/* Whether ARRAY holds pointers that a store, as of bytes, may change.  */
bool has_exposed_pointers (const struct array *array);

/* Whether a store of SCOP may change a preload, or a pointer that decides what
   else the guard reads.  */
bool may_mislead_guard (const struct scop *scop);

/* Give up the inspectors of SCOP that might read what the source does not,
   and decline SCOP if it needs one of them.  */
void check_inspectors (struct scop *scop);

#endif

/* Deciding which data the guard may inspect in advance.  */

#ifndef POLYOPT_MODEL_INSPECT_H
#define POLYOPT_MODEL_INSPECT_H

#include "model/affine.h"

/* Whether the guard reads memory to find the extent of ARRAY.  */
bool is_read_ahead (const struct array *array);

/* Whether SCOP may, for all that GCC knows, overwrite what it preloads.  */
bool may_clobber_preload (const struct scop *scop);

/* Give up the inspectors of SCOP that might read what the source does not,
   and decline SCOP if it needs one of them.  */
void check_inspectors (struct scop *scop);

#endif

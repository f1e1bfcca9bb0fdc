/* Deciding what the guard may read in advance.  */

#ifndef POLYOPT_MODEL_SCANS_H
#define POLYOPT_MODEL_SCANS_H

#include "model/affine.h"

/* Return the first exit of the source that the guard scans for, or null.  */
const struct assumption *find_scanned_exit (const struct scop *scop);

/* Have the guard scan now for the exits that the source passes on its way to
   SITE, in the first iteration of its LOOPS.  Return whether it can.  */
bool scan_first_exits (const struct site *site,
                       const struct region_loop *const *loops);

/* Whether the guard reads memory to find the extent of ARRAY.  */
bool is_read_ahead (const struct array *array);

/* Whether SCOP stores through rows, and may overwrite a preload.  */
bool rows_may_clobber (const struct scop *scop);

/* Give up the scans of SCOP that might read what the source does not, and
   decline SCOP if it needs one of them.  */
void check_scans (struct scop *scop);

#endif

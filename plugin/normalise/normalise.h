/* From the steps that the front end lifts, one for each operation, to one
   step for each store.  These run in the order given.  */

#ifndef POLYOPT_NORMALISE_NORMALISE_H
#define POLYOPT_NORMALISE_NORMALISE_H

#include "ir/region.h"
#include "job.h"

/* Give each loop of REGION a counter.  Express induction variables, and the
   integers computed from them, in terms of the counters.  Turn invariant
   loads into preloads, and other carried values into assignments.  */
bool resolve_indices (struct job *job, struct region *region);

/* Make one store of the same store in both arms of a branch.  */
void merge_stores (struct region *region);

/* Substitute scalars that are assigned once into the steps that read them,
   where that is safe and no more costly.  */
bool forward_scalars (struct job *job, struct region *region);

/* Use one scalar for a value that is handed from loop to loop.  */
void coalesce_scalars (struct region *region);

/* Load the pointers of constant rows as those of their neighbours are.  */
void restore_rows (struct region *region);

/* Take for 1 the run-time strides that keep tests from being affine.  */
void assume_unit_steps (struct region *region);

/* Have the loops over the offsets within a tile count from the origin.  */
void absorb_tile_offsets (struct region *region);

#endif

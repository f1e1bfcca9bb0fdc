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

/* In a loop that scatters, have the loads of fixed elements take the values
   that the same iteration has stored there.  */
void forward_cell_arrays (struct region *region);

/* Substitute scalars that are assigned once into the steps that read them,
   where that is safe and no more costly.  */
bool forward_scalars (struct job *job, struct region *region);

/* Make one step of each two stores that exchange their elements.  Only a
   region that is led by data may have such steps.  */
void fuse_swaps (struct region *region);

/* Use one scalar for a value that is handed from loop to loop.  */
void coalesce_scalars (struct region *region);

/* Load again what a scalar only hands from one iteration to the next.  */
void reload_neighbours (struct region *region);

/* Load the pointers of constant rows as those of their neighbours are.  */
void restore_rows (struct region *region);

/* Take constants for the run-time multipliers that keep tests from being
   affine: STRIDE for those that space windows, and 1 for those within a
   window.  Return whether there was any of the first kind.  */
bool assume_steps (struct region *region, int stride);

/* Take 1 for both steps in each subscript like "x * stride + k * dilation".
   Return whether there is any.  */
bool assume_dense_windows (struct region *region);

/* Take 1 for VAR, an input or a preload.  */
void assume_single (struct region *region, struct expr *var);

/* Have the loops that start at a run-time multiple of a counter, which is not
   affine, count from 0.  */
void rebase_loops (struct region *region);

/* Make two loops of each whose counter a subscript divides by a run-time
   size.  */
void strip_mine_quotients (struct region *region);

/* Have the loops over the offsets within a tile count from the origin.  */
void absorb_tile_offsets (struct region *region);

/* Have the loops over a window that slides with an outer counter count from
   the start of the window.  */
void rebase_windows (struct region *region);

#endif

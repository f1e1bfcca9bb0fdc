/* The passes from kernel IR to kernel IR, in the order in which they run.  */

#ifndef POLYOPT_PASSES_PASSES_H
#define POLYOPT_PASSES_PASSES_H

#include "ir/kernel.h"
#include "job.h"

/* Fold bounds and conditions, drop what cannot run, and unroll the loops that
   ask for as many copies as they have iterations.  */
void simplify_kernel (struct job *job, struct kernel *kernel);

/* Take tests on data out of the loops in which they do not change.  */
void unswitch_loops (struct job *job, struct kernel *kernel);

/* Within the loops that are to have lanes or copies, keep in variables the
   elements and the values that an inner loop does not move from.  */
void replace_scalars (struct job *job, struct kernel *kernel);

/* Keep in variables what one iteration of a loop leaves for the next.  */
void common_predictively (struct job *job, struct kernel *kernel);

/* Give vector code to the loops that ask for lanes.  */
void vectorise_loops (struct job *job, struct kernel *kernel);

/* Unroll the loops that ask for copies, and jam those into the loops
   inside.  */
void jam_loops (struct job *job, struct kernel *kernel);

/* Load each index only once in an iteration of a loop that gathers.  */
void share_loads (struct job *job, struct kernel *kernel);

/* Make the loops that are left to GCC's vectoriser fit for it.  */
void prepare_simd_loops (struct job *job, struct kernel *kernel);

/* Replace parallel loops by tasks, and calls or OpenMP constructs that run
   them.  */
void outline_tasks (struct job *job, struct kernel *kernel);

/* Unroll the loops of launches that have a few iterations.  */
void unroll_launches (struct job *job, struct kernel *kernel);

/* Have launches count and index in 32 bits, behind a check on the host.  */
void narrow_indices (struct job *job, struct kernel *kernel);

/* Replace launches by functions, and calls that run them.  */
void outline_launches (struct job *job, struct kernel *kernel);

#endif

/* Making an affine region of a solver, for a device.

   A solver is a loop that data may stop, or that has rows whose bounds are
   data.  Its affine form runs over all the iterations that there may be, and
   each step tests whether the source has it.  It is thus exact, and the later
   stages merely skip instances whose tests are known to fail.

   A session changes nothing before it ends.  So what the guard cannot find out
   in advance, the device tests on its way, and gives up if need be.  */

#ifndef POLYOPT_NORMALISE_SOLVER_H
#define POLYOPT_NORMALISE_SOLVER_H

#include "ir/region.h"
#include "job.h"

/* solver.c */

/* Have the lifted REGION, which is led by data, be treated as a solver.  */
void start_solver (struct region *region);

/* Give LOOP, which data may stop, a static bound if it has none.  */
void bound_solver (struct region_loop *loop);

/* Make REGION affine, once it is resolved.  */
bool finish_solver (struct job *job, struct region *region);

/* Return a value of TYPE whose evaluation has the session fail.  The device
   goes on with zero.  */
struct expr *give_up (struct ir *ir, struct type type);

/* ragged.c */

/* Give static bounds to the loops of REGION that have none yet.  */
bool cover_ragged_loops (struct job *job, struct region *region);

#endif

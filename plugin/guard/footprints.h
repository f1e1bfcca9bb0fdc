/* The proof, at run time, that the iterations of an opaque loop are
   independent once each thread has its own work arrays.  */

#ifndef POLYOPT_GUARD_FOOTPRINTS_H
#define POLYOPT_GUARD_FOOTPRINTS_H

#include "guard/guard.h"
#include "model/opaque.h"

/* The copies of the work arrays.  All is null if there are none.  Thread T has
   its copy of an element of footprint F at the element's own address, plus
   SHIFTS[F->id], plus T * PITCH.  MEMORY is for the kernel to free.  */
struct copies
{
  struct expr *memory, *pitch;
  struct expr **shifts;
};

/* Emit into BLOCK an estimate of the work of one iteration of O.  */
struct expr *emit_iteration_work (const struct opaque_loop *o,
                                  stmt_vec *block);

/* Emit into BLOCK the checks of O, which has ITERATIONS, each with so much
   WORK, and the copies for THREADS.  Only work arrays need those two.  */
struct copies emit_footprint_checks (const struct opaque_loop *o,
                                     stmt_vec *block, struct expr *iterations,
                                     struct expr *work, struct expr *threads);

#endif

/* The kernel of a region that is led by data. */

#ifndef POLYOPT_CODEGEN_DELAY_H
#define POLYOPT_CODEGEN_DELAY_H

#include "codegen/batch.h"
#include "guard/plan.h"

/* Return the kernel that runs the region of DELAY behind GUARD.  PART is a
   kernel for BATCH.  */
struct kernel *generate_delaying_kernel (const struct delay *delay,
                                         const struct guard_plan *guard,
                                         const struct batch *batch,
                                         const struct kernel *part);

/* As generate_gate.  */
struct expr *generate_delaying_gate (const struct delay *delay);

#endif

/* From a checked schedule to a kernel.  */

#ifndef POLYOPT_CODEGEN_CODEGEN_H
#define POLYOPT_CODEGEN_CODEGEN_H

#include "guard/plan.h"
#include "ir/kernel.h"
#include "schedule/schedule.h"

/* Return the kernel that runs SCHEDULE behind the guard of PLAN, or null.
   Unless LEAST_WORK is 0, it runs only where it is expected to pay.  */
struct kernel *generate_kernel (const struct schedule *schedule,
                                const struct guard_plan *plan,
                                int64_t least_work);

/* Return a test of the inputs, without branches and cheap enough to precede
   each call, that is false only if the kernel would find too little work.  */
struct expr *generate_gate (const struct schedule *schedule,
                            const struct guard_plan *plan, int64_t least_work);

#endif

/* The kernel of an opaque loop.  */

#ifndef POLYOPT_CODEGEN_OPAQUE_H
#define POLYOPT_CODEGEN_OPAQUE_H

#include "ir/kernel.h"
#include "model/opaque.h"

/* Return a kernel for O, with so many LANES.  If that is 0 it has threads, and
   leaves a call that gets only one to the source.  */
struct kernel *generate_opaque_kernel (const struct opaque_loop *o, int lanes);

/* Return a test of the inputs, unless which that is sure to refuse.  */
struct expr *generate_opaque_gate (const struct opaque_loop *o);

#endif

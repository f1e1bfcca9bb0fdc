/* Kernels for wider vectors than the function's own target has.  */

#ifndef POLYOPT_GCC_DISPATCH_H
#define POLYOPT_GCC_DISPATCH_H

#include "gcc/gcc.h"

namespace polyopt
{

/* If kernels of the current function, which is for TARGET, may be built for a
   wider one and chosen at run time, change TARGET to that and return true.  */
bool widen_target (struct target *target);

/* Have the new function DECL compiled for that target.  */
void compile_for_wider_target (tree decl);

/* Return a test of whether the processor can run such a function.  */
tree build_processor_test ();

}

#endif

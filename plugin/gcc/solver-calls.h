/* Inlining the steps of a solver into its loop.  */

#ifndef POLYOPT_GCC_SOLVER_CALLS_H
#define POLYOPT_GCC_SOLVER_CALLS_H

#include "gcc/gcc.h"

namespace polyopt
{

/* Inline the calls of each loop of the current function that a device might
   then take as a whole.  This must follow GCC's early inliner.  Return what is
   left to do, as a pass would.  */
unsigned inline_solver_steps (const options *options);

}

#endif

/* Inlining the arithmetic that a loop calls, where GCC found it too large.  */

#ifndef POLYOPT_GCC_INLINER_H
#define POLYOPT_GCC_INLINER_H

#include "gcc/gcc.h"

namespace polyopt
{

/* Inline such calls throughout the unit, just after GCC's own inliner.  Return
   whether there were any.  */
bool inline_into_numeric_loops (const options *options);

}

#endif

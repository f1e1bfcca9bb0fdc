/* Inlining the arithmetic that a loop calls, where GCC found it too large.  */

#ifndef POLYOPT_GCC_INLINER_H
#define POLYOPT_GCC_INLINER_H

#include "gcc/gcc.h"

namespace polyopt
{

/* Inline such calls throughout the unit, just after GCC's own inliner.  Return
   whether there were any.  */
bool inline_into_numeric_loops (const options *options);

/* GCC 12's vectoriser may fuse products even when told not to, and could now
   do so across routines.  Prevent that in the current function, if any have
   been inlined into it.  */
void keep_products_apart ();

}

#endif

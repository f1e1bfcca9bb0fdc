/* Keeping kernels from a bug in GCC's vectoriser.  */

#ifndef POLYOPT_GCC_MASKED_LOADS_H
#define POLYOPT_GCC_MASKED_LOADS_H

#include "gcc/gcc.h"

namespace polyopt
{

/* Before GCC 14, the vectoriser forgets to permute the lanes of an interleaved
   group of masked loads (PR tree-optimization/114375).  */
const bool mixes_up_masked_loads = BUILDING_GCC_MAJOR < 14;

/* Forbid it each if-converted loop of the current function that may have such
   a group.  */
void shun_interleaved_masked_loads ();

}

#endif

/* Keeping the masked loads of kernels masked.  */

#ifndef POLYOPT_GCC_MASKS_H
#define POLYOPT_GCC_MASKS_H

#include "gcc/gcc.h"

namespace polyopt
{

/* Whether this GCC may drop the mask of a load.  */
const bool may_unmask_loads = BUILDING_GCC_MAJOR < 14;

/* Hide from the back end how the current function computes those masks.  */
void hide_load_masks ();

}

#endif

/* Finding the arrays that only one span reads.  */

#ifndef POLYOPT_GCC_TEMPORARIES_H
#define POLYOPT_GCC_TEMPORARIES_H

#include "gcc/flow.h"

namespace polyopt
{

/* Whether POINTER is to memory that the current function allocates and shows
   to no one, and that only one run of SPAN reads.  */
bool is_temporary (tree pointer, const span &span);

}

#endif

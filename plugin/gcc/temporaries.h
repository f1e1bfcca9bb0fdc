/* Finding the arrays that only one span reads.  */

#ifndef POLYOPT_GCC_TEMPORARIES_H
#define POLYOPT_GCC_TEMPORARIES_H

#include "gcc/flow.h"

namespace polyopt
{

/* Whether POINTER, which a loop of SPAN allocates, is shown to no one, and is
   used neither after SPAN nor in a later iteration.  */
bool is_confined_to_iteration (tree pointer, const span &span);

/* Whether POINTER is to memory that the current function allocates and shows
   to no one, and that only one run of SPAN reads.  */
bool is_temporary (tree pointer, const span &span);

}

#endif

/* Calls that GCC's vectoriser is sure to leave scalar.  */

#ifndef POLYOPT_GCC_SCALAR_CALLS_H
#define POLYOPT_GCC_SCALAR_CALLS_H

#include "gcc/gcc.h"

namespace polyopt
{

/* Set *TRIPS to how often LOOP's latch runs.  Return whether that is known. */
bool find_trips (class loop *loop, tree *trips);

/* Whether GCC may unroll LOOP completely, once it has no loop inside.  */
bool may_be_unrolled (class loop *loop);

/* Whether GCC cannot vectorise CALL by way of LOOP, which contains it.  */
bool stays_scalar (gcall *call, class loop *loop);

}

#endif

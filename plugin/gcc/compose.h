/* Functions of libm on vectors, where the processor has no instruction.  */

#ifndef POLYOPT_GCC_COMPOSE_H
#define POLYOPT_GCC_COMPOSE_H

#include "gcc/gcc.h"

#include "internal-fn.h"

namespace polyopt
{

/* Whether the processor has IFN for TYPE.  */
bool is_supported (internal_fn ifn, tree type);

/* Whether it lacks IFN for vectors of TYPE, but `compose' can make that.  */
bool is_composed (internal_fn ifn, tree type);

/* Return IFN of the vectors ARGS, with the library's bits and flags.  */
tree compose (internal_fn ifn, const tree *args);

}

#endif

/* Where GCC may call a vector function of libm, which rounds differently from
   the scalar one.  A kernel could match neither its bits nor its speed.  */

#ifndef POLYOPT_GCC_VECTOR_MATH_H
#define POLYOPT_GCC_VECTOR_MATH_H

#include "gcc/gcc.h"

namespace polyopt
{

/* Whether vectorising CALL may change its result.  */
bool is_inexact_in_vectors (gcall *call);

bool is_pow (gcall *call);

/* Whether some call of DECL may round differently if it is vectorised.  */
bool may_differ_in_vectors (tree decl);

/* Whether GCC may vectorise CALL in a way that rounds differently.  */
bool may_become_inexact (gcall *call, const struct target &target);

/* Return such a call in a loop around NEST, or null.  A kernel for NEST would
   keep GCC from vectorising that loop.  */
gcall *inexact_call_around (class loop *nest, const struct target &target);

}

#endif

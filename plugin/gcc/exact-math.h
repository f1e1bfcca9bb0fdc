/* Giving a kernel's calls of libm the bits that the source's get, whatever
   GCC's later passes do to either.  */

#ifndef POLYOPT_GCC_EXACT_MATH_H
#define POLYOPT_GCC_EXACT_MATH_H

#include "gcc/gcc.h"

namespace polyopt
{

/* If GCC might compute CALL in another way in a kernel than in the source,
   return the library's name for it, which a kernel must call instead.  */
const char *library_symbol (gcall *call);

/* If no kernel could be sure of the bits that CALL will get, return why.  */
cause why_inimitable (gcall *call);

}

#endif

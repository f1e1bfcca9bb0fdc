/* How a device spells the functions that it has.  */

#ifndef POLYOPT_MODEL_DEVICE_FUNCTIONS_H
#define POLYOPT_MODEL_DEVICE_FUNCTIONS_H

#include "ir/expr.h"

/* Whether some device has the function NAME of libm: with the host's bits, or
   with others if it MAY_APPROXIMATE.  */
bool device_has_function (const char *name, bool may_approximate);

/* Return CALL in OpenCL C.  That is the name of a function, or else a pattern
   in which $0 and so on stand for the operands, and $t for the type of the
   first.  */
const char *opencl_spelling (const struct expr *call);

/* Return the PTX instruction for CALL, or null if GCC needs no library for it.
   In it, $ stands for the width of the first operand.  */
const char *nvptx_instruction (const struct expr *call);

#endif

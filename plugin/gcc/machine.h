/* What the current function's flags say of the machine, and forbid.  */

#ifndef POLYOPT_GCC_MACHINE_H
#define POLYOPT_GCC_MACHINE_H

#include "gcc/gcc.h"

namespace polyopt
{

struct target describe_target ();

/* Return why no loop of the current function may be touched, or REASON_NONE.
 */
reason function_refusal ();

}

#endif

/* Keeping kernels from the bugs of GCC's vectoriser.  */

#ifndef POLYOPT_GCC_VECTORISER_BUGS_H
#define POLYOPT_GCC_VECTORISER_BUGS_H

#include "gcc/gcc.h"

namespace polyopt
{

/* Forbid the vectoriser each loop of the current function that this version of
   GCC may miscompile.  The loops must have been if-converted.  */
void shun_miscompiled_loops ();

/* Turn off in OPTIONS what would spoil conversions to float and back.  */
void shun_round_trips (gcc_options &options);

/* Turn off in OPTIONS, which are a kernel's, each pass that this version of
   GCC gets wrong in shapes that cannot be foreseen, unless the current
   function runs it too.  Turn off too those that would spoil an expression of
   IR.  */
void shun_faulty_passes (gcc_options &options, const struct ir *ir);

}

#endif

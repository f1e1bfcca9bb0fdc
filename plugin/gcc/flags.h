/* The flags with which GCC compiles kernels and their callers.  */

#ifndef POLYOPT_GCC_FLAGS_H
#define POLYOPT_GCC_FLAGS_H

#include "gcc/gcc.h"

namespace polyopt
{

/* Return false if the user has turned the loop vectoriser off for the current
   function.  An -O level that merely lacks it does not count.  */
bool may_vectorise_loops ();

/* Likewise for -fexpensive-optimizations, without which AVX code leaves the
   upper halves of its registers dirty.  */
bool may_clear_upper_halves ();

/* Return the current function's options, changed to suit KERNEL: its loops are
   to be vectorised where they say so, and otherwise left as they are.  A pass
   that the user has turned off stays off.  KERNEL contracts nothing unless it
   HAS_OWN_TARGET.  */
tree kernel_optimisation (const kernel *kernel, bool has_own_target);

/* Align the loops of the current function, which is to call a kernel.  */
void align_original_loops ();

/* Turn off in OPTIONS those of GCC's passes that reorder iterations.  */
void turn_off_nest_passes (gcc_options &options);

}

#endif

/* How much inlining may add to a function's frame.  */

#ifndef POLYOPT_GCC_FRAMES_H
#define POLYOPT_GCC_FRAMES_H

#include "gcc/gcc.h"

namespace polyopt
{

/* Whether the frame of NODE may take so many more BYTES of variables, and the
   spills of any amount of code.  A recursion would multiply those.  */
bool has_room_for (cgraph_node *node, int64_t bytes);

}

#endif

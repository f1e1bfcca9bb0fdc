/* Keeping large frames out of recursions, which would multiply them.  */

#ifndef POLYOPT_GCC_FRAMES_H
#define POLYOPT_GCC_FRAMES_H

#include "gcc/gcc.h"

namespace polyopt
{

/* Whether the frame of NODE may take so many more BYTES of variables, and the
   spills of any amount of code.  */
bool has_room_for (cgraph_node *node, int64_t bytes);

/* Call this once the passes over the whole unit are done.  */
void note_recursive_functions (void *, void *);

/* Whether DECL, which is const or pure, was then seen to call itself.  */
bool is_recursive (tree decl);

}

#endif

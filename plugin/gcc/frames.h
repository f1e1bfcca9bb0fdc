/* Keeping large frames out of recursions, which would multiply them.  */

#ifndef POLYOPT_GCC_FRAMES_H
#define POLYOPT_GCC_FRAMES_H

#include "gcc/gcc.h"

namespace polyopt
{

/* Whether the frame of NODE may take so many more BYTES of variables.  It may
   not if NODE is seen to recurse.  */
bool has_room_for (cgraph_node *node, int64_t bytes);

/* Whether NODE may recurse at all, even through code that is not at hand.  It
   then has no room for the spills of a large routine.  */
bool may_recurse (cgraph_node *node);

/* Call this once the passes over the whole unit are done.  */
void note_recursive_functions (void *, void *);

/* Whether DECL was then in a cycle of several functions, or is const or pure
   and may have called itself.  */
bool is_recursive (tree decl);

/* Whether the current function counts on a sibling call to keep its stack
   bounded.  Variables that escape to a kernel would prevent that.  */
bool needs_sibling_calls ();

}

#endif

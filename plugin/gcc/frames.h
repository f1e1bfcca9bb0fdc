/* Keeping large frames out of recursions, which would multiply them.  */

#ifndef POLYOPT_GCC_FRAMES_H
#define POLYOPT_GCC_FRAMES_H

#include "gcc/bindings.h"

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

/* Whether DECL was then in a cycle of calls, or is const or pure and makes a
   call through a pointer.  */
bool is_recursive (tree decl);

/* Whether a kernel with BINDINGS may keep the current function from a sibling
   call that bounds its stack.  A buffer does, as do the record of `verify' and
   a local that escapes.  */
bool may_spoil_sibling_calls (const bindings &bindings,
                              const options *options);

}

#endif

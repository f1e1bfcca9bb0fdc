/* What may be read although the source might not read it.  */

#ifndef POLYOPT_GCC_READABLE_H
#define POLYOPT_GCC_READABLE_H

#include "gcc/gcc.h"

namespace polyopt
{

/* Whether REF can be read without faulting where the loop FIRST starts.  */
bool is_readable (tree ref, class loop *first);

/* If REF is a member of a record that is reached through a pointer, return the
   part of that which must exist if REF does.  Otherwise return no bytes.  */
record record_around (tree ref);

/* A callback for the end of the IPA passes, while it is still known what is
   inlined where.  */
void note_merged_functions (void *, void *);

}

#endif

/* Telling the branches that a kernel need not follow.  */

#ifndef POLYOPT_GCC_BRANCHES_H
#define POLYOPT_GCC_BRANCHES_H

#include "gcc/gcc.h"

namespace polyopt
{

/* Whether BB ends in a condition or a switch.  */
bool ends_in_choice (basic_block bb);

/* Return the call that ends the blocks that E leads straight through, if it
   does not return.  */
gcall *final_call (edge e);

/* Whether E is the only way to a block that stores to the null pointer, and no
   loop's only exit.  */
bool crashes (edge e);

/* Whether the program has promised never to take E.  */
bool is_unreachable (edge e);

/* Whether E gives up a whole nest, on a condition that looks to hold either in
   every iteration or in none.  */
bool abandons_nest (edge e);

/* Return an edge within NEST without which BB does not run, and which looks to
   be taken either in every iteration or in none; or null.  */
edge invariant_branch_to (basic_block bb, class loop *nest);

/* Return such an edge by which a test of reals skips the loop of BB, and leads
   to no other; or null.  */
edge invariant_branch_around (basic_block bb, class loop *nest);

}

#endif

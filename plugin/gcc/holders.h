/* Keeping the bits of a holder: a function into which the plugin has inlined.

   Its original loops have lost the calls that hid their operands, and that
   kept GCC's vectoriser away.  So it needs the protection that kernels get. */

#ifndef POLYOPT_GCC_HOLDERS_H
#define POLYOPT_GCC_HOLDERS_H

#include "gcc/gcc.h"

namespace polyopt
{

/* Whether TEST holds of some call that is left in NODE, or in what has been
   inlined into it.  */
bool has_call (cgraph_node *node, bool (*test) (cgraph_edge *));

/* Whether NODE, which is the current function, can be protected.  */
bool may_be_holder (cgraph_node *node);

/* Whether STMT gives the same bits once it is inlined into HOLDER.  */
bool keeps_bits_in (tree holder, gimple *stmt);

/* Make NODE a holder.  Before GCC's early inliner has finished, that must
   include all the functions that it may yet be inlined into.  */
void mark_holder (cgraph_node *node);
void mark_holder_and_callers (cgraph_node *node);

/* Mark the functions into which GCC's main inliner has put holders.  */
void pass_on_marks ();

bool is_holder (tree decl);

/* Keep the current function, a holder, from the faults of GCC's that are not
   about a particular loop.  */
void protect_holder ();

}

#endif

/* Calling a kernel in front of the loops that it replaces.  */

#ifndef POLYOPT_GCC_SPLICE_H
#define POLYOPT_GCC_SPLICE_H

#include "gcc/bindings.h"
#include "gcc/dispatch.h"
#include "gcc/flow.h"

namespace polyopt
{

/* Return the debug statements after SPAN that use what it defines but does
   not output.  They must be reset if the span may be skipped.  */
std::vector<gimple *> stale_debug_uses (const span &span,
                                        const bindings &bindings);

/* The function for one span at each level, or null.  */
struct versions
{
  tree at[ISA_LEVELS];
};

/* The ways into and out of a span, which outlast changes to other spans.  */
struct site
{
  edge entry;
  std::vector<edge> exits;
  std::vector<basic_block> destinations;
  location_t location;
};

site find_site (const span &span);

/* On the way into SITE, call the best of KERNELS that the processor can run.
   They all take what OUTCOME's does.  Go on to an exit if it returns true,
   and return the edge that all those ways share.  The caller must update the
   SSA form.  */
edge splice_kernel (const site &site, versions kernels, const outcome &outcome,
                    const bindings &bindings);

}

#endif

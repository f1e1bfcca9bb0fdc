/* What the opaque parts of a region stand for in GCC.  */

#ifndef POLYOPT_GCC_BINDINGS_H
#define POLYOPT_GCC_BINDINGS_H

#include "gcc/gcc.h"

namespace polyopt
{

/* What a struct callee does: one of CODE, a call of DECL, or IFN.  */
struct foreign
{
  tree_code code;
  tree decl;
  internal_fn ifn;
  tree result;
  std::vector<tree> parameters;

  /* If DECL returns a complex number: REALPART_EXPR or IMAGPART_EXPR.  */
  tree_code part;

  /* If not null, call this symbol, of which GCC knows nothing, for DECL.  */
  const char *symbol = nullptr;
};

struct bindings
{
  /* SSA names and addresses of objects.  */
  std::vector<tree> inputs;

  /* SSA names of the region, or results of phis at its exit.  A complex one
     takes two of the region's outputs.  */
  std::vector<tree> outputs;

  /* The exit to which each of those goes.  If a span has several, the region
     has a last output, which numbers the one that is taken.  */
  std::vector<basic_block> destinations;

  /* The inputs that are no such thing, but memory for the length of the
     call.  */
  struct buffer
  {
    int input, bytes, alignment_bits;
  };
  std::vector<buffer> buffers;

  /* The kernel rests on a guess that may well be wrong in every run.  */
  bool is_speculative = false;

  std::vector<foreign> callees;                /* By handle.  */
  std::vector<gimple *> origins = { nullptr }; /* By origin_t.  */

  location_t
  location (origin_t origin) const
  {
    return origin ? gimple_location (origins[origin]) : UNKNOWN_LOCATION;
  }
};

}

#endif

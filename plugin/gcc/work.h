/* A rough measure of the work in the loops of a function.  It needs no
   analysis, so the function need not be the current one.  */

#ifndef POLYOPT_GCC_WORK_H
#define POLYOPT_GCC_WORK_H

#include "gcc/gcc.h"

#include "sreal.h"

namespace polyopt
{

/* What a nest does in one call of its function.  */
struct work
{
  /* Accesses and arithmetic, and the part of them in loops that use their data
     many times.  */
  sreal operations = 0, with_reuse = 0;

  int arithmetic = 0;      /* Instructions on reals, however often they run. */
  int height = 1;          /* How many loops deep it is.  */
  bool has_effect = false; /* It calls more than the library.  */
  bool has_extremum = false; /* It may keep a minimum or maximum of reals.  */
  bool has_results = false;  /* Its iterations store in different places.  */

  bool
  has_reuse () const
  {
    return with_reuse + with_reuse > operations;
  }

  /* On its own, GCC does as well with a light loop that holds no other.  */
  bool
  is_light () const
  {
    return height == 1 && arithmetic < HEAVY_ARITHMETIC && !has_extremum;
  }
};

/* Return the function that holds NODE's code, once it is inlined.  */
inline cgraph_node *
holder_of (cgraph_node *node)
{
  return node->inlined_to ? node->inlined_to : node;
}

/* Return the body that NODE has or will have a copy of, or null.  */
function *body_of (cgraph_node *node);

/* Return for how many instructions on reals STMT counts.  */
int arithmetic_of (gimple *stmt);

/* Return the work of each loop of FUN, by its number.  */
std::vector<work> measure_work (function *fun);

}

#endif

/* Guessing from its calls that a loop is a recurrence.  */

#ifndef POLYOPT_GCC_RECURRENCE_H
#define POLYOPT_GCC_RECURRENCE_H

#include "gcc/gcc.h"

namespace polyopt
{

/* Whether CALLS, those of one loop, are given two moving parts of an array
   that one of them writes, as for "update (&a[i - 1], &a[i])".  */
bool suggest_recurrence (const std::vector<cgraph_edge *> &calls);

}

#endif

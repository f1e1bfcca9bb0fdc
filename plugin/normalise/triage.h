/* Telling, without isl, that a region has nothing to gain on one thread.  */

#ifndef POLYOPT_NORMALISE_TRIAGE_H
#define POLYOPT_NORMALISE_TRIAGE_H

#include "ir/region.h"

enum
{
  /* A loop with so many operations on reals may gain by vectors alone.  A
     division or a call counts as several.  */
  HEAVY_ARITHMETIC = 6,
  SLOW_ARITHMETIC = 4
};

/* Whether storing VALUE is only a fill or a copy.  Vectors gain such a loop
   too little to pay for a kernel, and GCC often calls the library for it.  */
bool only_moves (const struct expr *value);

/* Whether some nest of REGION, which is normalised, is worth a model.  */
bool is_promising (struct region *region);

#endif

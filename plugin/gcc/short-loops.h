/* Which inner loops are lifted unrolled.  The loop around them can then take
   the lanes, and small local arrays become values.  */

#ifndef POLYOPT_GCC_SHORT_LOOPS_H
#define POLYOPT_GCC_SHORT_LOOPS_H

#include "gcc/flow.h"

namespace polyopt
{

/* Return how often LOOP's latch runs, if that is a small constant, or -1.  */
int constant_trips (const flow &flow, class loop *loop);

/* Whether to unroll LOOP for TARGET.  AROUND is the nearest that stays.  */
bool should_unroll (const flow &flow, class loop *loop, class loop *around,
                    const struct target &target);

}

#endif

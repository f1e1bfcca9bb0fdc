/* Loops that say how many results share one input, which is mostly 1.

   So do the filters for each channel of "out[c * m + j] += in[c] * ...", and
   the heads for each key of "key[h / m]".  Register tiles rely on that
   sharing, and are of no use without it.  */

#ifndef POLYOPT_SCHEDULE_MULTIPLIER_H
#define POLYOPT_SCHEDULE_MULTIPLIER_H

#include "schedule/schedule.h"

/* Return the variable that bounds such a loop of a product in SCHEDULE, or
   null.  */
struct expr *find_multiplier (const struct schedule *schedule);

#endif

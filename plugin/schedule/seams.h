/* Where a region of several nests falls apart.  */

#ifndef POLYOPT_SCHEDULE_SEAMS_H
#define POLYOPT_SCHEDULE_SEAMS_H

#include "job.h"

struct schedule;

typedef VEC (origin_t) origin_vec;

/* Return the nests of the source, but for the first, that would gain as much
   from a region that starts with them as they do from SCHEDULE.  */
origin_vec find_seams (const struct schedule *schedule);

#endif

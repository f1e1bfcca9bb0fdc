/* Learning from solvers that stop too soon to pay.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_REGRET_H
#define POLYOPT_REGRET_H

#include "common.h"

/* Return whether a call that OFFLOAD describes is to stay on the host, because
   the last one like it lost time.  Only the holder of the session may call
   these.  */
bool polyopt_is_regretted (const struct polyopt_offload *offload);

/* Note that such a call has made only so many useful LAUNCHES, each of which
   takes LAUNCH_TIME.  */
void polyopt_note_outcome (const struct polyopt_offload *offload,
                           int64_t launches, int64_t launch_time);

#endif

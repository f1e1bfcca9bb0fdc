/* Measuring spans of a thread's time, without those within them.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_STOPWATCH_H
#define POLYOPT_STOPWATCH_H

#include <stdint.h>

/* Start a span.  If it is never stopped, it counts for the one around it.  */
int64_t polyopt_stopwatch_start (void);

/* Return the nanoseconds of the span that has START, and take them from all
   the spans around it.  */
int64_t polyopt_stopwatch_stop (int64_t start);

/* Have the open spans of this thread count only from now.  */
void polyopt_stopwatch_reset (void);

#endif

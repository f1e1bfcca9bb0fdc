/* How long one iteration of a loop takes, if its data is in the first cache.
 */

#ifndef POLYOPT_SCHEDULE_ESTIMATE_PACE_H
#define POLYOPT_SCHEDULE_ESTIMATE_PACE_H

#include "schedule/estimate/estimate.h"

enum
{
  /* Processors shuffle quickly within segments of this size.  */
  SEGMENT_BYTES = 16
};

/* The ticks of each iteration of a loop, and of each run.  */
struct pace
{
  double throughput, latency, entry;
  double lookahead; /* In iterations.  */
};

static inline double
larger (double a, double b)
{
  return a > b ? a : b;
}

/* Return the counters of statement I that FORM follows, unless it is null.  */
unsigned counter_of (const struct form *form, int i);

/* Return the pace of LOOP, with the lanes of VECTOR and the copies of JAM,
   either of which may be null.  */
struct pace pace_of (const struct form *loop, const struct form *vector,
                     const struct form *jam);

/* If each lane of VECTOR takes a dot product along LOOP, return the cycles for
   one vector from each of their rows.  Otherwise return 0.  */
double dot_product_cycles (const struct form *loop, const struct form *vector);

#endif

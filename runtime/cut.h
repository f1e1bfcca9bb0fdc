/* Cutting one range into runs that cost the same.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_CUT_H
#define POLYOPT_CUT_H

#include "common.h"

/* Shares of a range's cost are fractions of this.  */
#define WHOLE (INT64_C (1) << 20)

/* How the cost is spread over the LENGTH iterations of a range.  The other
   fields matter only if it is UNEVEN.  They are scaled down so that no product
   overflows: the range has UNITS units of 2^SHIFT iterations, of which those
   from LOW to before HIGH have a positive weight.  */
struct profile
{
  int64_t length;
  bool uneven;
  int shift;
  int64_t units, low, high;
  int64_t first_weight, last_weight;
};

static inline int64_t
range_length (const struct polyopt_range *range)
{
  return range->last < range->first ? 0 : range->last - range->first + 1;
}

/* Return how many of LENGTH iterations precede run PART of PARTS, when the
   runs are of nearly equal length.  */
static inline int64_t
even_cut (int64_t length, int64_t part, int64_t parts)
{
  return length / parts * part + least (part, length % parts);
}

/* Return how many tasks LOOP, a pipeline, has for THREADS.  Runs are as long
   as they can be while each thread gets equally many.  */
static inline int64_t
pipeline_tasks (const struct polyopt_loop *loop, int64_t threads)
{
  int64_t length = range_length (&loop->range[0]);
  if (loop->tasks < 2 || length == 0)
    return length;
  return least (length, ((length - 1) / loop->tasks / threads + 1) * threads);
}

/* Return the profile of RANGE, which is not empty.  An iteration of negative
   weight costs nothing.  */
struct profile polyopt_profile_of (const struct polyopt_range *range);

/* Return how many iterations precede run PART of PARTS, when the runs are of
   nearly equal cost.  The result rises from 0 to the length as PART rises from
   0 to PARTS, but an uneven PROFILE may leave some runs empty.  */
int64_t polyopt_cut (const struct profile *profile, int64_t part,
                     int64_t parts);

/* Estimate the share of the costliest of those PARTS runs.  */
int64_t polyopt_largest_share (const struct profile *profile, int64_t parts);

/* Estimate the share of the iterations from offset BEGIN to before END.  */
int64_t polyopt_share (const struct profile *profile, int64_t begin,
                       int64_t end);

#endif

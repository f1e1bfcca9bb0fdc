/* What all of libpolyopt shares.

   team.c hands loops to the threads that pool.c creates, as far as
   quota.c allows.  job.c runs a loop's tasks, whose boxes come from plan.c
   and cut.c.  relay.c keeps the tasks of a pipeline apart, and wait.c does all
   the waiting.  place.c finds cores for the workers, and ledger.c and habit.c
   leave them out where they lose time.  In a program with OpenMP of its own,
   the workers come from borrow.c instead.

   session.c runs a region on a device if payoff.c thinks that faster, through
   a driver: opencl.c or nvptx.c.  buffer.c moves its arrays, in memory that
   stock.c keeps between sessions.  meter.c times all that.

   compare.c checks a kernel against the original loops.  profile.c times
   nests, with stopwatch.c.

   Two rules keep the library out of the program's sight.  It raises none of
   the caller's floating-point flags, and every external name starts with
   polyopt_, for the sake of static linking.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_COMMON_H
#define POLYOPT_COMMON_H

#include <stdbool.h>
#include <stdint.h>

#include "polyopt-abi.h"

/* Marks the definition of a function of the ABI.  */
#define EXPORT __attribute__ ((visibility ("default")))

enum
{
  /* Words this far apart share neither a cache line nor a prefetched pair. */
  LINE_SIZE = 128,

  /* No team is larger.  */
  MAX_THREADS = 1024
};

static inline int64_t
least (int64_t a, int64_t b)
{
  return a < b ? a : b;
}

static inline int64_t
greatest (int64_t a, int64_t b)
{
  return a > b ? a : b;
}

#endif

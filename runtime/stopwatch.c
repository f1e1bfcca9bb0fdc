/* Measuring spans of a thread's time, without those within them.

   Each thread has a clock of its own, which is put back to the start of a span
   when that stops.  So there is no stack of spans for an exception or longjmp
   to leave out of date.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "stopwatch.h"

#include "wait.h"

/* How far the thread's clock is behind, and what it showed at the reset.  */
static _Thread_local int64_t lag, reset;

int64_t
polyopt_stopwatch_start (void)
{
  return polyopt_now () - lag;
}

int64_t
polyopt_stopwatch_stop (int64_t start)
{
  /* Coroutines may stop their spans in any order.  */
  int64_t elapsed
      = greatest (polyopt_stopwatch_start () - greatest (start, reset), 0);
  lag += elapsed;
  return elapsed;
}

void
polyopt_stopwatch_reset (void)
{
  reset = polyopt_stopwatch_start ();
}

/* Waiting for another thread to raise a word.  Nothing here changes errno.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_WAIT_H
#define POLYOPT_WAIT_H

#include <stdatomic.h>

#include "common.h"

/* Where threads sleep once they tire of waiting.  It starts as zeros, and may
   serve several words.  */
struct bell
{
  _Atomic uint32_t rings, sleepers;
};

/* How often a waiter spins, and then yields its core, before it sleeps.  */
struct patience
{
  int64_t spins, yields;
};

/* Return the patience that OMP_WAIT_POLICY asks for.  CROWDED says that there
   are more threads than cores.  */
struct patience polyopt_patience (bool crowded);

/* Return WORD, with acquire ordering, once it is at least GOAL or PATIENCE has
   run out.  */
int64_t polyopt_poll (_Atomic int64_t *word, int64_t goal,
                      struct patience patience);

/* Wait until WORD is at least GOAL, and return it, with acquire ordering.
   Whoever raises WORD must then ring BELL.  */
int64_t polyopt_await (_Atomic int64_t *word, int64_t goal, struct bell *bell,
                       struct patience patience);

/* Return the time, and how much of it this thread has slept in polyopt_await.
   Both are in nanoseconds.  */
int64_t polyopt_now (void);
int64_t polyopt_time_asleep (void);

/* Wake the threads that sleep at BELL.  It is cheap if there are none.  */
void polyopt_ring (struct bell *bell);

#endif

/* What the tests of libpolyopt share.  */

#ifndef SUPPORT_H
#define SUPPORT_H

#include <sched.h>
#include <stdatomic.h>

#include "../check.h"
#include "common.h"
#include "gomp.h"

void omp_set_num_threads (int threads);
void omp_set_max_active_levels (int levels);

/* Return a number from LOW to HIGH, from a fixed sequence.  */
static inline int64_t
random_in (int64_t low, int64_t high)
{
  static uint64_t state = 1;
  state = state * 6364136223846793005U + 1442695040888963407U;
  return low + (int64_t)((state >> 16) % (uint64_t)(high - low + 1));
}

/* Return a loop from 0 to before LENGTH that is worth any team.  */
static inline struct polyopt_loop
simple_loop (enum polyopt_sharing sharing, int64_t length)
{
  return (struct polyopt_loop){ .sharing = sharing,
                                .work = INT64_MAX,
                                .tasks
                                = sharing == POLYOPT_PIPELINE ? 0 : length,
                                .dims = 1,
                                .range = { { 0, length - 1, 1, 1 } } };
}

/* Open a team as a kernel does, when OpenMP's default size is THREADS.  */
static inline struct polyopt_team *
open_team (int threads)
{
  omp_set_num_threads (threads);
  return polyopt_open (polyopt_threads (INT64_MAX));
}

struct meeting
{
  _Atomic int64_t *arrived;
  int64_t threads;
  void (*action) (int64_t thread);
};

static inline void
attend_meeting (const void *captured, struct polyopt_task *task)
{
  const struct meeting *meeting = captured;
  ++*meeting->arrived;
  while (*meeting->arrived < meeting->threads)
    sched_yield ();
  meeting->action (task->thread);
}

/* Call ACTION once on each of the THREADS of TEAM.  Every task waits for all
   the others to start, so this hangs unless there are that many, and they
   never rest.  */
static inline void
on_each_thread (struct polyopt_team *team, int64_t threads,
                void (*action) (int64_t thread))
{
  _Atomic int64_t arrived = 0;
  struct meeting meeting = { &arrived, threads, action };
  struct polyopt_loop loop = simple_loop (POLYOPT_FIXED, threads);
  polyopt_run (team, &loop, attend_meeting, &meeting);
}

#endif

/* The team that serves one kernel.

   It starts at the first loop that is worth sharing.  From then on the workers
   wait in `serve' while the caller runs the kernel's serial code.

   For each loop the caller offers some seats.  Seat T is meant for thread T,
   which so meets the same data at each time step, but anyone may take it, so
   the loop never waits for a worker that is asleep or has no core.  A thread
   looks at the job only while it holds a seat, and the loop ends when every
   seat has been given back.

   Everything that passes between threads is ordered by the atomics here, even
   where libgomp orders it too, because ThreadSanitizer cannot see libgomp.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include <errno.h>
#include <fenv.h>
#include <stdlib.h>
#include <string.h>

#include "caller.h"
#include "gomp.h"
#include "job.h"
#include "pool.h"

#ifndef OWN_SEATS_ONLY
#define OWN_SEATS_ONLY false
#endif

enum seat_state
{
  NOTHING,
  OFFERED,
  DISMISSED
};

struct seat
{
  _Alignas(LINE_SIZE) _Atomic int64_t state;
};

/* Until the team has started, only THREADS and STARTED have values.  */
struct polyopt_team
{
  int64_t threads;
  bool started;

  /* THREADS as the workers first read it, which publishes the rest.  libgomp
     may give fewer.  */
  _Atomic int64_t invited;
  fenv_t environment;
  struct patience patience;

  /* The floating-point exceptions of the workers that have left.  */
  _Atomic int exceptions;

  struct job job;

  _Alignas(LINE_SIZE) struct bell offers;
  _Alignas(LINE_SIZE) _Atomic int64_t seats_returned;
  struct bell returns;

  /* One for each thread, followed by the job's ring and room.  */
  struct seat seats[];
};

EXPORT int64_t
polyopt_threads (int64_t work)
{
  int64_t wanted = least (work / POLYOPT_KERNEL_GRAIN, MAX_THREADS);
  if (wanted < 2 || polyopt_traps_enabled () || !polyopt_pool_pays (work))
    return 1;
  return least (wanted, polyopt_pool_size ());
}

static size_t
team_bytes (int64_t threads)
{
  size_t bytes = sizeof (struct polyopt_team) + threads * sizeof (struct seat)
                 + (threads + 1) * sizeof (struct progress)
                 + threads * MAX_TASKS_PER_THREAD * sizeof (int64_t);
  return (bytes + LINE_SIZE - 1) / LINE_SIZE * LINE_SIZE;
}

EXPORT struct polyopt_team *
polyopt_open (int64_t threads)
{
  if (threads < 2)
    return NULL;
  threads = least (threads, MAX_THREADS);

  int saved = errno;
  struct polyopt_team *team = aligned_alloc (LINE_SIZE, team_bytes (threads));
  errno = saved;
  if (team)
    {
      team->threads = threads;
      team->started = false;
    }
  return team;
}

/* Take SEAT if it is on offer, and return whether it was.  */
static bool
take (struct polyopt_team *team, int64_t seat)
{
  _Atomic int64_t *state = &team->seats[seat].state;
  int64_t offered = OFFERED;
  return atomic_load_explicit (state, memory_order_relaxed) == OFFERED
         && atomic_compare_exchange_strong (state, &offered, NOTHING);
}

/* Likewise for a seat that is meant for another thread.  A build for finding
   races leaves those alone, or the caller would run all of a short loop.  */
static bool
steal (struct polyopt_team *team, int64_t seat)
{
  return !OWN_SEATS_ONLY && take (team, seat);
}

/* Work in the seat that THREAD has taken, and in those after it for as long as
   their owners are late.  Then give them all back.  */
static void
help (struct polyopt_team *team, int64_t thread)
{
  int64_t seats = team->job.seats, seat = thread;
  do
    polyopt_job_work (&team->job, seat++, thread);
  while (seat < seats && steal (team, seat));

  int64_t held = seat - thread;
  if (atomic_fetch_add (&team->seats_returned, held) + held == seats)
    polyopt_ring (&team->returns);
}

/* Help with each loop of TEAM until it is dismissed, in the caller's
   floating-point environment.  Return the exceptions that are then raised.  */
static int
attend (struct polyopt_team *team, int64_t thread)
{
  int saved = errno;
  fenv_t own;
  fegetenv (&own);
  fesetenv (&team->environment);

  while (polyopt_await (&team->seats[thread].state, OFFERED, &team->offers,
                        team->patience)
         != DISMISSED)
    if (take (team, thread))
      help (team, thread);

  int exceptions = fetestexcept (FE_ALL_EXCEPT);
  fesetenv (&own);
  errno = saved;
  return exceptions;
}

/* The life of each member of libgomp's team but the caller.  */
static void
serve (void *data)
{
  struct polyopt_team *team = data;
  int64_t thread = omp_get_thread_num ();
  bool invited = thread < atomic_load (&team->invited);
  atomic_fetch_or (&team->exceptions, invited ? attend (team, thread) : 0);
}

/* Call in the workers of TEAM, and lower its THREADS to the number there.  */
static void
start (struct polyopt_team *team)
{
  int64_t threads = team->threads;
  memset (team, 0, team_bytes (threads));
  fegetenv (&team->environment);
  team->patience = polyopt_patience (threads > polyopt_pool_cores ());
  team->job.relay.patience = team->patience;
  team->job.relay.ring = (struct progress *)&team->seats[threads];
  team->job.room = (int64_t *)&team->job.relay.ring[threads + 1];
  atomic_store (&team->invited, threads);

  int64_t size = polyopt_pool_start (serve, team);
  team->started = size > 0;
  team->threads = team->started ? least (threads, size) : 1;
}

/* Have TEAM do its job, with the caller in seat 0 and in any that is left.  */
static void
share (struct polyopt_team *team)
{
  int64_t seats = team->job.seats;
  atomic_store_explicit (&team->seats_returned, 0, memory_order_relaxed);
  for (int64_t seat = 1; seat < seats; seat++)
    atomic_store_explicit (&team->seats[seat].state, OFFERED,
                           memory_order_release);
  polyopt_ring (&team->offers);

  int64_t held = 0;
  for (int64_t seat = 0; seat < seats; seat++)
    if (seat == 0 || steal (team, seat))
      {
        polyopt_job_work (&team->job, seat, 0);
        held++;
      }
  if (atomic_fetch_add (&team->seats_returned, held) + held < seats)
    polyopt_await (&team->seats_returned, seats, &team->returns,
                   team->patience);
}

/* Return how many threads of TEAM should run LOOP.  If that is several, TEAM
   has started.  */
static int64_t
muster (struct polyopt_team *team, const struct polyopt_loop *loop)
{
  int64_t wanted = least (loop->work / POLYOPT_LOOP_GRAIN, team->threads);
  if (wanted > 1)
    wanted = least (wanted, polyopt_job_width (loop));
  if (wanted > 1 && !team->started)
    {
      int saved = errno;
      start (team);
      errno = saved;
    }
  return least (wanted, team->threads);
}

EXPORT void
polyopt_run (struct polyopt_team *team, const struct polyopt_loop *loop,
             polyopt_body *body, const void *captured)
{
  int64_t threads = team ? muster (team, loop) : 1;
  if (threads < 2)
    {
      polyopt_job_run_alone (loop, body, captured);
      return;
    }

  int saved = errno;
  polyopt_job_prepare (&team->job, loop, body, captured, threads);
  share (team);
  int error = polyopt_job_errno (&team->job);
  errno = error ? error : saved;
}

EXPORT void
polyopt_close (struct polyopt_team *team)
{
  if (!team)
    return;
  int saved = errno;
  if (team->started)
    {
      for (int64_t seat = 1; seat < team->threads; seat++)
        atomic_store_explicit (&team->seats[seat].state, DISMISSED,
                               memory_order_release);
      polyopt_ring (&team->offers);
      GOMP_parallel_end ();
      /* Unlike feraiseexcept, this sets no flag but those that it is given. */
      fesetexcept (atomic_load (&team->exceptions));
    }
  free (team);
  errno = saved;
}

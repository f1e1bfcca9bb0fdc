/* The team that serves the kernels of one calling thread.

   Its workers are created when a loop first needs them, and from then on wait
   in `serve'.  For each loop the caller offers some seats.  Seat T is meant
   for thread T, which so meets the same data at each time step, but anyone may
   take it, so the caller never waits for a worker that is asleep or has no
   core.  A thread looks at the job only while it holds a seat, and the loop
   ends when every seat has been given back.

   A team that borrows its workers from libgomp has them for one kernel.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include <errno.h>
#include <fenv.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "borrow.h"
#include "caller.h"
#include "gomp.h"
#include "habit.h"
#include "job.h"
#include "ledger.h"
#include "pool.h"

/* Some tests need to be sure that the workers take part.  */
#ifndef NEVER_RESTS
#define NEVER_RESTS false
#endif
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
  struct polyopt_team *team;
  pthread_t owner;
  struct detour detour;
};

struct polyopt_team
{
  /* It has room for CAPACITY threads, of which SIZE exist in PROCESS.  */
  int64_t capacity, size;
  pid_t process;
  bool is_crowded;

  /* If it BORROWS, the members of libgomp's team below INVITED take part.  */
  bool borrows, has_loan;
  _Atomic int64_t invited;
  struct patience patience;

  /* The most threads for the kernel that has opened it, or 0.  */
  int64_t threads;

  /* The caller's environment, once a loop of that kernel has been shared, and
     the exceptions that the workers have raised in it.  */
  bool has_shared;
  fenv_t environment;
  _Atomic int exceptions;

  /* Whether that kernel is to run alone, once it HAS_RUN a loop.  */
  bool has_run, is_alone;
  struct habits habits;
  struct ledger ledger;
  struct job job;

  _Alignas(LINE_SIZE) struct bell offers;
  _Atomic int callers_core;
  _Alignas(LINE_SIZE) _Atomic int64_t seats_returned;
  struct bell returns;

  /* One for each thread, followed by the job's room.  */
  struct seat seats[];
};

/* The key of each thread's team, if that could be had.  */
static pthread_key_t own_team;
static bool has_key;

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
  fesetenv (&team->environment);
  int64_t seats = team->job.seats, seat = thread;
  do
    polyopt_job_work (&team->job, seat++, thread);
  while (seat < seats && steal (team, seat));

  int raised = fetestexcept (FE_ALL_EXCEPT);
  if (raised & ~atomic_load (&team->exceptions))
    atomic_fetch_or (&team->exceptions, raised);
  int64_t held = seat - thread;
  if (atomic_fetch_add (&team->seats_returned, held) + held == seats)
    polyopt_ring (&team->returns);
}

/* Wait until SEAT is offered or dismissed, and return which.  Its owner sleeps
   at once if it finds itself on the caller's core, and wakes on another.  */
static int64_t
await_offer (struct seat *seat)
{
  struct polyopt_team *team = seat->team;
  int core = atomic_load_explicit (&team->callers_core, memory_order_relaxed);
  int64_t state = team->is_crowded || sched_getcpu () != core
                      ? polyopt_poll (&seat->state, OFFERED, team->patience)
                      : NOTHING;
  if (state != NOTHING)
    return state;
  polyopt_start_detour (&seat->detour, team->is_crowded ? -1 : core);
  state = polyopt_await (&seat->state, OFFERED, &team->offers,
                         (struct patience){ 0 });
  polyopt_end_detour (&seat->detour);
  return state;
}

/* The life of the worker that owns the seat DATA.  */
static void *
serve (void *data)
{
  struct seat *seat = data;
  int64_t thread = seat - seat->team->seats;
  polyopt_end_detour (&seat->detour);
  while (await_offer (seat) != DISMISSED)
    if (take (seat->team, thread))
      help (seat->team, thread);
  return NULL;
}

/* The part of a thread of libgomp's in one kernel of the team DATA.  */
static void
serve_on_loan (void *data)
{
  struct polyopt_team *team = data;
  int64_t thread = omp_get_thread_num ();
  if (thread >= atomic_load (&team->invited))
    return;
  int saved = errno;
  fenv_t own;
  fegetenv (&own);
  while (polyopt_await (&team->seats[thread].state, OFFERED, &team->offers,
                        team->patience)
         != DISMISSED)
    if (take (team, thread))
      help (team, thread);
  fesetenv (&own);
  errno = saved;
}

static void
dismiss (struct polyopt_team *team)
{
  for (int64_t seat = 1; seat < team->size; seat++)
    atomic_store (&team->seats[seat].state, DISMISSED);
  polyopt_ring (&team->offers);
}

/* Call in libgomp's threads for the kernel of TEAM, as far as there are any.
 */
static void
start_loan (struct polyopt_team *team)
{
  int saved = errno;
  atomic_store (&team->invited, team->threads);
  int64_t size
      = team->process == getpid () ? polyopt_borrow (serve_on_loan, team) : 0;
  team->has_loan = size > 0;
  team->size = team->threads = greatest (least (team->threads, size), 1);
  errno = saved;
}

static void
end_loan (struct polyopt_team *team)
{
  int saved = errno;
  dismiss (team);
  GOMP_parallel_end ();
  for (; team->size > 1; team->size--)
    atomic_store (&team->seats[team->size - 1].state, NOTHING);
  team->has_loan = false;
  errno = saved;
}

/* Return a team with room for CAPACITY threads and no workers, or null.  */
static struct polyopt_team *
new_team (int64_t capacity)
{
  size_t bytes = sizeof (struct polyopt_team) + capacity * sizeof (struct seat)
                 + polyopt_job_room (capacity);
  struct polyopt_team *team = aligned_alloc (LINE_SIZE, bytes);
  if (!team)
    return NULL;
  memset (team, 0, bytes);
  team->capacity = capacity;
  team->size = 1;
  team->process = getpid ();
  team->borrows = polyopt_should_borrow ();
  team->callers_core = sched_getcpu ();
  team->is_crowded = capacity > polyopt_pool_cores ();
  team->patience = polyopt_patience (team->is_crowded);
  polyopt_job_init (&team->job, capacity, &team->seats[capacity],
                    team->patience);
  return team;
}

/* End the workers of DATA, the caller's team, and free it.  A child that was
   made without the handlers for fork has the team but not its workers.  */
static void
dissolve (void *data)
{
  struct polyopt_team *team = data;
  dismiss (team);

  int cancels;
  pthread_setcancelstate (PTHREAD_CANCEL_DISABLE, &cancels);
  for (int64_t seat = 1; seat < team->size && team->process == getpid ();
       seat++)
    pthread_join (team->seats[seat].owner, NULL);
  pthread_setcancelstate (cancels, NULL);
  pthread_setspecific (own_team, NULL);
  free (team);
}

/* A serial program forks as one thread.  Parent and child each make a new team
   when they need one.  */
static void
before_fork (void)
{
  struct polyopt_team *team = pthread_getspecific (own_team);
  if (team && !team->threads)
    dissolve (team);
}

__attribute__ ((constructor)) static void
prepare (void)
{
  has_key = pthread_key_create (&own_team, dissolve) == 0
            && pthread_atfork (before_fork, NULL, NULL) == 0;
}

EXPORT int64_t
polyopt_threads (int64_t work)
{
  int64_t wanted = work / POLYOPT_WORKER_GRAIN;
  if (wanted < 2 || polyopt_traps_enabled () || !polyopt_pool_pays (work))
    return 1;
  return least (wanted, polyopt_pool_size ());
}

/* Return the caller's team, with room for THREADS, or null.  It is in use if
   the caller is a signal handler that has interrupted a kernel.  */
static struct polyopt_team *
find_team (int64_t threads)
{
  struct polyopt_team *team = pthread_getspecific (own_team);
  if (team && team->threads)
    return NULL;
  if (team && team->capacity >= threads)
    return team;
  if (team)
    dissolve (team);
  team = new_team (polyopt_pool_size ());
  if (team && pthread_setspecific (own_team, team) == 0)
    return team;
  free (team);
  return NULL;
}

EXPORT struct polyopt_team *
polyopt_open (int64_t threads)
{
  if (threads > 1)
    threads = least (threads, polyopt_pool_size ());
  if (threads < 2 || !has_key)
    return NULL;

  int saved = errno;
  struct polyopt_team *team = find_team (threads);
  errno = saved;
  if (team)
    team->threads = threads;
  return team;
}

/* Create workers until TEAM has THREADS, or else lower its limit.  A child
   that has inherited it could not tell new workers from those that it lacks.
 */
static void
grow (struct polyopt_team *team, int64_t threads)
{
  int saved = errno;
  for (; team->size < threads; team->size++)
    {
      struct seat *seat = &team->seats[team->size];
      seat->team = team;
      if (team->process != getpid ()
          || !polyopt_pool_create (&seat->owner, team->size, team->capacity,
                                   &seat->detour, serve, seat))
        {
          team->threads = team->size;
          break;
        }
    }
  errno = saved;
}

/* Return how many threads of TEAM should run LOOP.  They exist.  */
static int64_t
muster (struct polyopt_team *team, const struct polyopt_loop *loop)
{
  int64_t wanted = least (loop->work / POLYOPT_LOOP_GRAIN, team->threads);
  if (wanted > 1)
    wanted = least (wanted, polyopt_job_width (loop));
  if (wanted > team->size)
    {
      if (team->borrows)
        start_loan (team);
      else
        grow (team, wanted);
    }
  return least (wanted, team->size);
}

/* Offer the workers of TEAM their seats in its job.  */
static void
offer (struct polyopt_team *team)
{
  if (!team->has_shared)
    fegetenv (&team->environment);
  team->has_shared = true;
  int core = sched_getcpu ();
  if (atomic_load_explicit (&team->callers_core, memory_order_relaxed) != core)
    atomic_store_explicit (&team->callers_core, core, memory_order_relaxed);

  atomic_store_explicit (&team->seats_returned, 0, memory_order_relaxed);
  for (int64_t seat = 1; seat < team->job.seats; seat++)
    atomic_store_explicit (&team->seats[seat].state, OFFERED,
                           memory_order_release);
  polyopt_ring (&team->offers);
}

/* Whether the caller is to do the job of TEAM alone, at NOW.  A kernel's habit
   learns nothing while the workers rest.  */
static bool
leaves_workers_out (struct polyopt_team *team, int64_t now)
{
  bool rests = now < team->ledger.rests_until;
  if (!team->has_run)
    team->is_alone
        = !rests
          && polyopt_habit_is_alone (&team->habits, team->job.body,
                                     team->job.loop.work, team->threads, now);
  team->has_run = true;
  return rests || team->is_alone;
}

/* Have TEAM do its job, with the caller in seat 0 and in any that is left.  */
static void
share (struct polyopt_team *team)
{
  struct job *job = &team->job;
  int64_t start = polyopt_now (), asleep = polyopt_time_asleep ();
  int64_t held = 0, done = 0;
  bool is_alone = !NEVER_RESTS && leaves_workers_out (team, start);
  if (!is_alone)
    offer (team);
  for (int64_t seat = 0; seat < job->seats; seat++)
    if (seat == 0 || is_alone || steal (team, seat))
      {
        done += polyopt_job_work (job, seat, 0);
        held++;
      }
  if (is_alone
      || (atomic_fetch_add (&team->seats_returned, held) + held == job->seats
          && done == job->tasks * job->pieces))
    return;

  int64_t busy = polyopt_now () - start - (polyopt_time_asleep () - asleep);
  polyopt_await (&team->seats_returned, job->seats, &team->returns,
                 team->patience);
  int64_t end = polyopt_now ();
  if (done > 0 && !team->is_crowded)
    polyopt_ledger_enter (
        &team->ledger, busy / done * job->tasks * job->pieces - (end - start),
        end);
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

  if (team->has_loan)
    end_loan (team);

  /* Unlike feraiseexcept, this sets no flag but those that it is given.  */
  if (team->has_shared)
    fesetexcept (atomic_exchange (&team->exceptions, 0));
  team->has_shared = team->has_run = false;
  team->threads = 0;
}

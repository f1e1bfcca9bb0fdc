/* The life of libgomp's threads.

   libgomp keeps a pool for each thread that has started a team, and leaves
   three hazards to its users.  It exits if it cannot create a thread.  Its
   threads take signals that a serial program means for itself.  And after a
   fork, it waits for ever for the threads that the child does not have.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "pool.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#if __has_include(<sys/single_threaded.h>)
#include <sys/single_threaded.h>
#define NO_OTHER_THREADS __libc_single_threaded
#else
#define NO_OTHER_THREADS false
#endif

#include "caller.h"
#include "gomp.h"
#include "quota.h"

/* Creating threads takes about a tenth as long as this much work.  */
#define CREATION_WORK 4000000

/* What is known of this thread's pool.  The program's own parallel regions use
   it too, unseen.  */
static _Thread_local struct
{
  int64_t size;    /* The last team that we asked it for, or 0.  */
  int64_t refused; /* A size for which threads were lacking, or 0.  */
  int64_t cores, quota;
  int64_t forgone; /* The work that it was not worth creating for.  */
  bool empty_at_fork;
  bool orphaned; /* Its threads may have been left behind in a parent.  */
} pool;

/* Whether the environment says how many threads to use.  */
static bool is_size_given;

/* Whether the handlers below are in place.  */
static bool watching_forks;

/* Dissolve a pool that we have used, so that parent and child can each start a
   new one.  Leave any other alone: its threads may hold threadprivate data. */
static void
before_fork (void)
{
  if (pool.size > 0 && omp_pause_resource_all (omp_pause_soft) == 0)
    {
      pool.size = 0;
      pool.empty_at_fork = true;
    }
  else
    pool.empty_at_fork = NO_OTHER_THREADS;
}

static void
in_child (void)
{
  if (!pool.empty_at_fork)
    {
      pool.orphaned = true;
      pool.size = 0;
    }
}

/* The program may use OpenMP and fork before it runs its first kernel.  */
__attribute__ ((constructor)) static void
prepare (void)
{
  is_size_given = getenv ("OMP_NUM_THREADS") != NULL;
  watching_forks = pthread_atfork (before_fork, NULL, in_child) == 0;
}

static void
count_cores (void)
{
  if (pool.cores)
    return;
  int saved = errno;
  pool.cores = omp_get_num_procs ();
  pool.quota = polyopt_quota ("/proc/self/cgroup", "/sys/fs/cgroup");
  errno = saved;
}

/* Return the size of the teams that libgomp would start, or 1.  */
static int64_t
team_size (void)
{
  if (!watching_forks || pool.orphaned || omp_get_level () > 0)
    return 1;
  int64_t size = least (omp_get_max_threads (), omp_get_thread_limit ());
  return pool.refused && size >= pool.refused ? 1 : greatest (size, 1);
}

/* libgomp's default is the number of cores, whatever the quota.  */
int64_t
polyopt_pool_size (void)
{
  int64_t size = team_size ();
  count_cores ();
  return size == pool.cores && !is_size_given ? least (size, pool.quota)
                                              : size;
}

bool
polyopt_pool_pays (int64_t work)
{
  if (pool.size == 0)
    pool.forgone
        = least (pool.forgone + least (work, CREATION_WORK), CREATION_WORK);
  return pool.size > 0 || pool.forgone == CREATION_WORK;
}

int64_t
polyopt_pool_cores (void)
{
  count_cores ();
  return least (pool.cores, pool.quota);
}

static void *
pass_gate (void *gate)
{
  pthread_mutex_lock (gate);
  pthread_mutex_unlock (gate);
  return NULL;
}

/* Whether COUNT more threads can exist at once, found by trying.  */
static bool
can_create (int64_t count)
{
  pthread_t *threads = calloc (count, sizeof *threads);
  if (!threads)
    return false;

  pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;
  pthread_mutex_lock (&gate);
  int64_t created = 0;
  while (created < count
         && pthread_create (&threads[created], NULL, pass_gate, &gate) == 0)
    created++;
  pthread_mutex_unlock (&gate);

  for (int64_t k = 0; k < created; k++)
    pthread_join (threads[k], NULL);
  pthread_mutex_destroy (&gate);
  free (threads);
  return created == count;
}

/* Start a team of SIZE, for which libgomp may have to create threads.  They
   inherit the signal mask.  Return whether it started.  */
static bool
start_larger (void (*serve) (void *), void *data, int64_t size)
{
  sigset_t mask;
  polyopt_block_outside_signals (&mask);
  bool possible = can_create (size - greatest (pool.size, 1));
  if (possible)
    {
      pool.size = size;
      GOMP_parallel_start (serve, data, 0);
    }
  else
    pool.refused = size;
  pthread_sigmask (SIG_SETMASK, &mask, NULL);
  return possible;
}

/* A team smaller than the default would make libgomp end the spare threads,
   with their threadprivate data, and create them anew for the next.  */
int64_t
polyopt_pool_start (void (*serve) (void *), void *data)
{
  int64_t size = team_size ();
  if (size == 1)
    return 0;
  if (size <= pool.size)
    {
      pool.size = size;
      GOMP_parallel_start (serve, data, 0);
    }
  else if (!start_larger (serve, data, size))
    return 0;
  return omp_get_num_threads ();
}

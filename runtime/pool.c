/* The threads follow OpenMP's settings, but are not libgomp's.  A region of
   libgomp's starts and ends with a barrier, at which the caller would wait for
   each thread that has no core.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "pool.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>

#include "caller.h"
#include "gomp.h"
#include "quota.h"

/* Creating threads takes about a tenth as long as this much work.  */
#define CREATION_WORK 4000000

/* What this thread has found out.  */
static _Thread_local struct
{
  int64_t cores, quota;
  int64_t reached; /* The size beyond which threads were lacking, or 0.  */
  int64_t offered; /* Its work so far, up to CREATION_WORK.  */
} pool;

/* Whether the environment says how many threads to use.  */
static bool is_size_given;

__attribute__ ((constructor)) static void
read_environment (void)
{
  is_size_given = getenv ("OMP_NUM_THREADS") != NULL;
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

int64_t
polyopt_pool_size (void)
{
  int64_t size = least (omp_get_max_threads (), omp_get_thread_limit ());
  if (size < 2 || omp_get_level () > 0 || omp_get_max_active_levels () == 0)
    return 1;

  /* libgomp's default is the number of cores, whatever the quota.  */
  count_cores ();
  if (size == pool.cores && !is_size_given)
    size = least (size, pool.quota);
  return least (size, pool.reached ? pool.reached : MAX_THREADS);
}

bool
polyopt_pool_pays (int64_t work)
{
  pool.offered
      = least (pool.offered + least (work, CREATION_WORK), CREATION_WORK);
  return pool.offered == CREATION_WORK;
}

int64_t
polyopt_pool_cores (void)
{
  count_cores ();
  return least (pool.cores, pool.quota);
}

bool
polyopt_pool_create (pthread_t *thread, int64_t number, int64_t size,
                     struct detour *detour, void *(*serve) (void *),
                     void *data)
{
  pthread_attr_t attributes;
  if (pthread_getattr_default_np (&attributes) != 0)
    return false;
  pthread_attr_setdetachstate (&attributes, PTHREAD_CREATE_JOINABLE);
  polyopt_place (&attributes, number, size, detour);

  /* The thread inherits the mask.  */
  sigset_t mask;
  polyopt_block_outside_signals (&mask);
  bool exists = pthread_create (thread, &attributes, serve, data) == 0;
  pthread_sigmask (SIG_SETMASK, &mask, NULL);
  pthread_attr_destroy (&attributes);
  if (!exists)
    pool.reached = number;
  return exists;
}

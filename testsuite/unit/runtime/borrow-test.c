/* In a program with OpenMP of its own, kernels run on libgomp's threads.  */

#include <pthread.h>
#include <unistd.h>

#include "coexistence.h"

void GOMP_parallel (void (*fn) (void *), void *data, unsigned threads,
                    unsigned flags);

static int
region (void (*fn) (void *), int threads)
{
  count = 0;
  GOMP_parallel (fn, NULL, threads, 0);
  return count;
}

static void
test_fork_before_any_thread (void)
{
  CHECK (in_child (kernel) == THREADS);
}

static void
test_fork_after_own_region (void)
{
  region (count_returning, 0);
  CHECK (in_child (kernel) == THREADS);
  CHECK (in_child (kernel_in_grandchild) == THREADS);
  CHECK (region (count_returning, 0) == THREADS);
}

static void
count_known_thread (int64_t thread)
{
  (void)thread;
  count += thread_private;
}

static void
test_same_threads (void)
{
  struct polyopt_team *team = open_team (THREADS);
  count = 0;
  on_each_thread (team, THREADS, count_known_thread);
  polyopt_close (team);
  CHECK (count == THREADS);
}

static void
test_small_team_keeps_the_pool (void)
{
  region (count_returning, 0);
  struct polyopt_team *team = polyopt_open (2);
  on_each_thread (team, 2, count_thread);
  polyopt_close (team);
  CHECK (region (count_returning, 0) == THREADS);
}

static void
test_fork_after_kernel (void)
{
  CHECK (kernel () == THREADS);
  CHECK (in_child (own_region) == THREADS);
  CHECK (kernel () == THREADS);
  CHECK (in_child (kernel) == THREADS);
  CHECK (in_child (own_region) == THREADS);
}

static void
count_task (const void *captured, struct polyopt_task *task)
{
  (void)captured;
  count += task->thread == 0;
}

/* No stack of the default size can be had, so libgomp would exit.  */
static void
test_no_threads_to_be_had (void)
{
  pthread_attr_t huge;
  pthread_attr_init (&huge);
  pthread_attr_setstacksize (&huge, SIZE_MAX / 4 * 3);
  CHECK (pthread_setattr_default_np (&huge) == 0);
  pthread_attr_destroy (&huge);

  struct polyopt_team *team = open_team (2 * THREADS);
  struct polyopt_loop loop = simple_loop (POLYOPT_FIXED, 10);
  count = 0;
  polyopt_run (team, &loop, count_task, NULL);
  polyopt_close (team);
  CHECK (count == 10);
}

/* Each test relies on what the earlier ones have not yet done.  */
int
main (void)
{
  omp_set_num_threads (THREADS);
  test_fork_before_any_thread ();
  test_fork_after_own_region ();
  test_same_threads ();
  test_small_team_keeps_the_pool ();
  test_fork_after_kernel ();
  test_no_threads_to_be_had ();
  return 0;
}

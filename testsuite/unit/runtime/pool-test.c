/* Teams get on with the program's own OpenMP, with fork, and with a lack of
   threads.  */

#include <pthread.h>
#include <signal.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "coexistence.h"

static int
region (void (*fn) (void *), int threads)
{
  count = 0;
  GOMP_parallel_start (fn, NULL, threads);
  fn (NULL);
  GOMP_parallel_end ();
  return count;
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
test_fork_after_kernel (void)
{
  CHECK (kernel () == THREADS);
  CHECK (in_child (own_region) == THREADS);
  CHECK (kernel () == THREADS);
  CHECK (in_child (kernel) == THREADS);
}

static void
count_task (const void *captured, struct polyopt_task *task)
{
  (void)captured;
  count += task->thread == 0;
}

/* Return how many of ten tasks the caller runs in a team of THREADS.  */
static int
callers_tasks (int threads)
{
  struct polyopt_team *team = open_team (threads);
  struct polyopt_loop loop = simple_loop (POLYOPT_FIXED, 10);
  count = 0;
  polyopt_run (team, &loop, count_task, NULL);
  polyopt_close (team);
  return count;
}

static void
test_fork_without_handlers (void)
{
  int status = 0;
  CHECK (kernel () == THREADS);
  pid_t child = (pid_t)syscall (SYS_clone, SIGCHLD, 0, 0, 0, 0);
  if (child == 0)
    {
      alarm (60);
      syscall (SYS_exit_group, callers_tasks (THREADS));
    }
  CHECK (waitpid (child, &status, 0) == child && WEXITSTATUS (status) == 10);
}

static cpu_set_t allowed;

static void
count_unbound (int64_t thread)
{
  (void)thread;
  cpu_set_t own;
  sched_getaffinity (0, sizeof own, &own);
  count += CPU_EQUAL (&own, &allowed);
}

/* Workers have all the cores back when they work, also after a sleep.  */
static void
test_affinity (void)
{
  sched_getaffinity (0, sizeof allowed, &allowed);
  for (int run = 0; run < 2; run++)
    {
      struct polyopt_team *team = open_team (2);
      count = 0;
      on_each_thread (team, 2, count_unbound);
      polyopt_close (team);
      CHECK (count == 2);
      usleep (20000);
    }
}

static void
test_nesting (void)
{
  CHECK (region (count_offered, 0) == THREADS);
  CHECK (region (count_offered, 1) == 1);
}

/* No stack of the default size can be had.  */
static void
test_no_threads_to_be_had (void)
{
  pthread_attr_t huge;
  pthread_attr_init (&huge);
  pthread_attr_setstacksize (&huge, SIZE_MAX / 4 * 3);
  CHECK (pthread_setattr_default_np (&huge) == 0);
  pthread_attr_destroy (&huge);

  CHECK (callers_tasks (2 * THREADS) == 10);
  CHECK (polyopt_threads (INT64_MAX) == 1);
}

static void *
kernel_once_cancelled (void *threads)
{
  omp_set_num_threads (THREADS);
  pthread_cancel (pthread_self ());
  *(int *)threads = kernel ();
  return NULL;
}

/* The source has no cancellation point.  */
static void
test_pending_cancellation (void)
{
  pthread_t thread;
  int threads = 0;
  CHECK (!pthread_create (&thread, NULL, kernel_once_cancelled, &threads));
  CHECK (!pthread_join (thread, NULL) && threads == THREADS);
}

/* Each test relies on what the earlier ones have not yet done.  */
int
main (void)
{
  test_affinity ();
  omp_set_num_threads (THREADS);
  test_fork_after_kernel ();
  test_fork_without_handlers ();
  test_fork_after_own_region ();
  test_nesting ();
  test_pending_cancellation ();
  test_no_threads_to_be_had ();
  return 0;
}

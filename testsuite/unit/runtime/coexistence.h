/* Kernels, parallel regions and forked children that count their threads.  */

#ifndef POLYOPT_UNIT_COEXISTENCE_H
#define POLYOPT_UNIT_COEXISTENCE_H

#include <sys/wait.h>
#include <unistd.h>

#include "support.h"

enum
{
  THREADS = 3
};

static _Atomic int count;
static _Thread_local int thread_private;

static void
count_thread (int64_t thread)
{
  (void)thread;
  count++;
}

/* Run a kernel on as many threads as it is offered, and return how many.  */
static int
kernel (void)
{
  int64_t threads = polyopt_threads (INT64_MAX);
  struct polyopt_team *team = polyopt_open (threads);
  count = 0;
  on_each_thread (team, threads, count_thread);
  polyopt_close (team);
  return count;
}

/* Run FN in a parallel region of THREADS, as a program would.  Return what it
   has counted.  Each test defines this, by its own entry to libgomp.  */
static int region (void (*fn) (void *), int threads);

/* Count the threads that have been here before.  */
static void
count_returning (void *data)
{
  (void)data;
  count += thread_private;
  thread_private = 1;
}

static void
count_offered (void *data)
{
  (void)data;
  count += polyopt_threads (INT64_MAX);
}

/* Return what ACTION returns in a forked child, or -1 if it hangs or dies.  */
static int
in_child (int (*action) (void))
{
  int status;
  pid_t child = fork ();
  if (child == 0)
    {
      alarm (60);
      _exit (action ());
    }
  return child > 0 && waitpid (child, &status, 0) == child
                 && WIFEXITED (status)
             ? WEXITSTATUS (status)
             : -1;
}

static int
own_region (void)
{
  return region (count_offered, 0);
}

static int
kernel_in_grandchild (void)
{
  return in_child (kernel);
}

#endif

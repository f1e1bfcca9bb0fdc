/* The caller does the work of a thread that is late.  A failure is a hang.  */

#include <pthread.h>
#include <signal.h>

#include "support.h"

enum
{
  LENGTH = 64,
  PIECES = 8
};

static pthread_t worker;
static _Atomic bool is_held, may_go_on;
static _Atomic int64_t done[2];

static void
note_worker (int64_t thread)
{
  if (thread == 1)
    worker = pthread_self ();
}

static void
hold (int signal)
{
  (void)signal;
  is_held = true;
  while (!may_go_on)
    ;
}

static void
count_iterations (const void *captured, struct polyopt_task *task)
{
  (void)captured;
  done[task->thread] += task->last[0] - task->first[0] + 1;
}

/* The worker ends its first task only when all the others have ended.  */
static void
dawdle (const void *captured, struct polyopt_task *task)
{
  count_iterations (captured, task);
  while (task->thread == 1 ? done[0] + done[1] < LENGTH : done[1] == 0)
    sched_yield ();
}

static void
kernel (enum polyopt_sharing sharing, polyopt_body *body)
{
  struct polyopt_loop loop = simple_loop (sharing, LENGTH);
  struct polyopt_team *team = open_team (2);
  loop.tasks = PIECES;
  done[0] = done[1] = 0;
  polyopt_run (team, &loop, body, NULL);
  polyopt_close (team);
}

int
main (void)
{
  kernel (POLYOPT_BOXES, dawdle);
  CHECK (done[1] == LENGTH / 2 / PIECES);

  struct polyopt_team *team = open_team (2);
  on_each_thread (team, 2, note_worker);
  polyopt_close (team);
  signal (SIGPROF, hold);
  pthread_kill (worker, SIGPROF);
  while (!is_held)
    sched_yield ();
  for (int sharing = POLYOPT_BOXES; sharing <= POLYOPT_PIPELINE; sharing++)
    {
      kernel (sharing, count_iterations);
      CHECK (done[0] == LENGTH);
    }
  may_go_on = true;
  return 0;
}

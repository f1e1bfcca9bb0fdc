/* A libpolyopt that plans each loop for CORES threads as the real one does,
   runs the tasks in turn, and works out from their times how long those
   threads would take.  cores.py reads the line that each kernel prints.  */

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "plan.h"

enum
{
  CORES = 64,
  MAX_STAGES = 1 << 20,

  /* For starting and ending a shared loop.  Times are in nanoseconds.  */
  BARRIER = 3000
};

/* BUSY and ELAPSED are what the threads would have; START is a real time.  */
struct polyopt_team
{
  int64_t threads, start, work, tasks, busy, elapsed;
};

/* A task of a pipeline had finished its stages below STAGE at TIME.  */
struct mark
{
  int64_t stage, time;
};

/* The task that runs: its own time, and the marks of it and the one before. */
static struct
{
  int64_t time, since, busy;
  struct mark *own, *before;
  int n_own, next;
} current;

static int64_t
now (void)
{
  struct timespec t;
  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &t);
  return t.tv_sec * INT64_C (1000000000) + t.tv_nsec;
}

EXPORT int64_t
polyopt_is_disabled (void)
{
  return 0;
}

EXPORT int64_t
polyopt_threads (int64_t work)
{
  return greatest (least (work / POLYOPT_WORKER_GRAIN, CORES), 1);
}

EXPORT struct polyopt_team *
polyopt_open (int64_t threads)
{
  static struct polyopt_team team;
  team = (struct polyopt_team){ .threads = threads, .start = now () };
  return &team;
}

EXPORT void
polyopt_stage (struct polyopt_task *task, int64_t stage)
{
  (void)task;
  int64_t spent = now () - current.since;
  current.busy += spent;
  current.time += spent;
  while (current.before && current.before[current.next].stage <= stage
         && current.before[current.next].stage < INT64_MAX)
    current.next++;
  if (current.before)
    current.time = greatest (current.time, current.before[current.next].time);
  if (current.n_own == MAX_STAGES)
    abort ();
  current.own[current.n_own++] = (struct mark){ stage, current.time };
  current.since = now ();
}

/* Run TASK on the one of THREADS that is FREE first.  */
static void
run_task (struct polyopt_task *task, polyopt_body *body, const void *captured,
          int64_t *free, int64_t threads)
{
  static struct mark marks[2][MAX_STAGES];
  int64_t *first = free;
  for (int64_t k = 0; k < threads; k++)
    first = free[k] < *first ? &free[k] : first;
  task->thread = first - free;
  current.own = marks[task->number % 2];
  current.n_own = current.next = 0;
  current.time = *first;
  current.since = now ();
  body (captured, task);
  polyopt_stage (task, INT64_MAX);
  *first = current.time;
}

EXPORT void
polyopt_run (struct polyopt_team *team, const struct polyopt_loop *loop,
             polyopt_body *body, const void *captured)
{
  int64_t start = now (), free[CORES] = { 0 };
  int64_t threads
      = greatest (least (loop->work / POLYOPT_LOOP_GRAIN, team->threads), 1);
  int64_t length = range_length (loop->range);
  int64_t room[MAX_TASKS_PER_THREAD * CORES];
  struct plan plan;
  bool has_boxes = loop->sharing <= POLYOPT_SQUARES;
  for (int dim = 0; dim < loop->dims; dim++)
    if (range_length (&loop->range[dim]) == 0)
      return;
  if (has_boxes)
    polyopt_plan (&plan, loop, threads, room);
  int64_t tasks = has_boxes ? plan.tasks
                  : loop->sharing == POLYOPT_FIXED
                      ? least (loop->tasks, length)
                      : pipeline_tasks (loop, threads);

  current.busy = 0;
  for (int64_t number = 0; number < tasks; number++)
    {
      struct polyopt_task task = { .number = number };
      task.first[0] = loop->range->first + even_cut (length, number, tasks);
      task.last[0]
          = loop->range->first + even_cut (length, number + 1, tasks) - 1;
      current.before
          = loop->sharing == POLYOPT_PIPELINE && number ? current.own : NULL;
      if (!has_boxes || polyopt_plan_box (&plan, number, &task))
        run_task (&task, body, captured, free, threads);
    }

  int64_t end = 0;
  for (int64_t k = 0; k < threads; k++)
    end = greatest (end, free[k]);
  team->work += loop->work;
  team->tasks += tasks;
  team->busy += current.busy;
  team->elapsed += end + (threads > 1 ? BARRIER : 0);
  team->start += now () - start;
}

EXPORT void
polyopt_close (struct polyopt_team *team)
{
  int64_t serial = now () - team->start;
  fprintf (stderr, "census %lld %lld %lld %lld\n", (long long)team->work,
           (long long)team->tasks, (long long)(team->busy + serial),
           (long long)(team->elapsed + serial) * CORES);
}

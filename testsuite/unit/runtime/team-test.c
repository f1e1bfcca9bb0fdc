/* Teams run each iteration once, and pipelines in order.  The data is not
   atomic, so that under ThreadSanitizer this checks the ordering too.  */

#include <pthread.h>

#include "support.h"

enum
{
  SIDE = 12,
  MOST_THREADS = 64
};

struct counts
{
  int64_t threads;
  int visits[SIDE][SIDE][SIDE];
  _Atomic int occupied[MOST_THREADS], clashes, tasks;
};

static void
count_visits (const void *captured, struct polyopt_task *task)
{
  struct counts *counts = *(struct counts *const *)captured;
  if (task->thread >= counts->threads || counts->occupied[task->thread]++)
    counts->clashes++;
  sched_yield ();
  for (int64_t i = task->first[0]; i <= task->last[0]; i++)
    for (int64_t j = task->first[1]; j <= task->last[1]; j++)
      for (int64_t k = task->first[2]; k <= task->last[2]; k++)
        counts->visits[i][j][k]++;
  counts->tasks++;
  counts->occupied[task->thread]--;
}

/* Whether TEAM, of at most THREADS, runs each iteration of LOOP once.  */
static bool
visits_once (struct polyopt_team *team, int threads, struct polyopt_loop loop)
{
  struct counts counts = { .threads = threads }, *captured = &counts;
  polyopt_run (team, &loop, count_visits, &captured);

  int wrong = counts.clashes;
  for (int i = 0; i < SIDE; i++)
    for (int j = 0; j < SIDE; j++)
      for (int k = 0; k < SIDE; k++)
        wrong += counts.visits[i][j][k]
                 != (i <= loop.range[0].last && j <= loop.range[1].last
                     && k <= loop.range[2].last);
  if (loop.sharing == POLYOPT_FIXED)
    wrong += counts.tasks != loop.tasks;
  return wrong == 0;
}

/* Return a loop that may be empty, and may be too small to share.  */
static struct polyopt_loop
random_loop (void)
{
  struct polyopt_loop loop = simple_loop (
      random_in (POLYOPT_BOXES, POLYOPT_PIPELINE), random_in (0, SIDE));
  loop.work = (int64_t)POLYOPT_LOOP_GRAIN << random_in (0, 10);
  loop.tasks = loop.sharing == POLYOPT_FIXED
                   ? least (loop.tasks, random_in (1, SIDE))
                   : random_in (0, SIDE);
  if (loop.sharing <= POLYOPT_SQUARES)
    loop.dims = random_in (1, POLYOPT_MAX_DIMS);
  for (int dim = 1; dim < loop.dims; dim++)
    loop.range[dim] = (struct polyopt_range){ 0, random_in (-1, SIDE - 1),
                                              random_in (0, 2), 1 };
  return loop;
}

static void
test_random_loops (int threads)
{
  int wrong = 0;
  struct polyopt_team *team = open_team (threads);
  for (int trial = 0; trial < 60; trial++)
    {
      struct polyopt_loop loop = random_loop ();
      for (int step = 0; step < 2; step++)
        wrong += !visits_once (team, threads, loop);
    }
  polyopt_close (team);
  CHECK (wrong == 0);
}

static int64_t run_starts[5], run_ends[5];

static void
record_run (const void *captured, struct polyopt_task *task)
{
  (void)captured;
  run_starts[task->number] = task->first[0];
  run_ends[task->number] = task->last[0];
}

static void
test_fixed_runs (int threads)
{
  static const int64_t starts[] = { -6, -3, 0, 3, 5 };
  static const int64_t ends[] = { -4, -1, 2, 4, 6 };
  struct polyopt_loop loop
      = { POLYOPT_FIXED, INT64_MAX, 5, 1, { { -6, 6, 1, 9 } } };
  struct polyopt_team *team = open_team (threads);
  memset (run_ends, 0, sizeof run_ends);
  polyopt_run (team, &loop, record_run, NULL);
  polyopt_close (team);
  CHECK (memcmp (run_starts, starts, sizeof starts) == 0
         && memcmp (run_ends, ends, sizeof ends) == 0);
}

enum
{
  TASKS = 150,
  STAGES = 20
};

/* The stages that each task has, and the last task to have run each.  */
static bool has_stage[TASKS][STAGES];
static int64_t last_in_stage[STAGES];
static _Atomic int overtakings;

static void
run_stages (const void *captured, struct polyopt_task *task)
{
  (void)captured;
  int64_t self = task->first[0];
  for (int stage = 0; stage < STAGES; stage++)
    if (has_stage[self][stage])
      {
        int64_t before = self - 1;
        while (before >= 0 && !has_stage[before][stage])
          before--;
        polyopt_stage (task, (int64_t)stage << 40);
        if ((self + stage) % 5 == 0)
          sched_yield ();
        overtakings += last_in_stage[stage] != before;
        last_in_stage[stage] = self;
      }
}

/* A third of the tasks are empty, and a third skip stages.  */
static void
test_pipeline (int threads)
{
  struct polyopt_loop loop = simple_loop (POLYOPT_PIPELINE, TASKS);
  struct polyopt_team *team = open_team (threads);
  for (int round = 0; round < 3; round++)
    {
      for (int task = 0; task < TASKS; task++)
        {
          int64_t density = random_in (0, 2);
          for (int stage = 0; stage < STAGES; stage++)
            has_stage[task][stage] = random_in (0, 1) < density;
        }
      memset (last_in_stage, -1, sizeof last_in_stage);
      polyopt_run (team, &loop, run_stages, NULL);
    }
  polyopt_close (team);
  CHECK (overtakings == 0);
}

/* Five runs of the longest would leave one of two threads idle at the end.  */
static void
test_runs_of_pipeline (void)
{
  struct polyopt_loop loop = simple_loop (POLYOPT_PIPELINE, 10);
  loop.tasks = 2;
  for (int threads = 1; threads <= 16; threads *= 2)
    {
      struct counts counts = { .threads = threads }, *captured = &counts;
      struct polyopt_team *team = open_team (threads);
      polyopt_run (team, &loop, count_visits, &captured);
      polyopt_close (team);
      CHECK (counts.tasks
             == (threads == 1   ? 5
                 : threads == 2 ? 6
                 : threads < 16 ? 8
                                : 10));
    }
}

static void
test_small_work (void)
{
  omp_set_num_threads (4);
  CHECK (polyopt_threads (-1) == 1);
  CHECK (polyopt_threads (2 * POLYOPT_WORKER_GRAIN - 1) == 1);
  CHECK (polyopt_threads (INT64_MAX) == 4);
  CHECK (polyopt_threads (3 * POLYOPT_WORKER_GRAIN) == 3);

  struct polyopt_team *team = open_team (4);
  struct polyopt_loop loop = simple_loop (POLYOPT_BOXES, SIDE);
  loop.work = 2 * POLYOPT_LOOP_GRAIN - 1;
  struct counts counts = { .threads = 2 }, *captured = &counts;
  polyopt_run (team, &loop, count_visits, &captured);
  CHECK (counts.tasks == 1);
  loop.work++;
  polyopt_run (team, &loop, count_visits, &captured);
  CHECK (counts.tasks == 1 + 2);
  CHECK (!polyopt_open (4));
  polyopt_close (team);
}

/* OpenMP's settings may allow more threads than were asked for, or fewer.  */
static void
test_other_sizes (void)
{
  struct polyopt_loop loop = simple_loop (POLYOPT_PIPELINE, SIDE);
  omp_set_num_threads (4);
  for (int threads = 2; threads <= 8; threads += 6)
    {
      struct polyopt_team *team = polyopt_open (threads);
      CHECK (visits_once (team, least (threads, 4), loop));
      polyopt_close (team);
    }

  omp_set_max_active_levels (0);
  struct polyopt_team *team = polyopt_open (4);
  CHECK (visits_once (team, 1, loop));
  polyopt_close (team);
  omp_set_max_active_levels (1);
}

static void *
run_kernels (void *failures)
{
  for (int kernel = 0; kernel < 20; kernel++)
    {
      struct polyopt_team *team = open_team (3);
      *(_Atomic int *)failures
          += !team || !visits_once (team, 3, simple_loop (kernel % 4, SIDE));
      polyopt_close (team);
    }
  return NULL;
}

static void
test_several_callers (void)
{
  pthread_t callers[3];
  _Atomic int failures = 0;
  for (int k = 0; k < 3; k++)
    CHECK (pthread_create (&callers[k], NULL, run_kernels, &failures) == 0);
  for (int k = 0; k < 3; k++)
    pthread_join (callers[k], NULL);
  CHECK (failures == 0);
}

int
main (void)
{
  static const int sizes[] = { 1, 2, 3, 16, MOST_THREADS };
  test_small_work ();
  test_other_sizes ();
  test_runs_of_pipeline ();
  test_several_callers ();
  for (size_t k = 0; k < sizeof sizes / sizeof *sizes; k++)
    {
      test_random_loops (sizes[k]);
      test_fixed_runs (sizes[k]);
      test_pipeline (sizes[k]);
    }
  return 0;
}

/* The tasks of each kind of loop.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "job.h"

#include <errno.h>
#include <string.h>

/* A piece has at least this much work, which hides the cost of a claim.  */
#define PIECE_WORK (4 * POLYOPT_LOOP_GRAIN)

size_t
polyopt_job_room (int64_t threads)
{
  size_t bytes = threads * sizeof (struct cursor)
                 + (threads + 1) * sizeof (struct progress)
                 + threads * MAX_TASKS_PER_THREAD * sizeof (int64_t);
  return (bytes + LINE_SIZE - 1) / LINE_SIZE * LINE_SIZE;
}

void
polyopt_job_init (struct job *job, int64_t threads, void *room,
                  struct patience patience)
{
  job->cursors = room;
  job->relay.ring = (struct progress *)&job->cursors[threads];
  job->relay.patience = patience;
  job->room = (int64_t *)&job->relay.ring[threads + 1];
}

/* Whether the loop itself says what its tasks are.  */
static bool
has_set_tasks (const struct polyopt_loop *loop)
{
  return loop->sharing == POLYOPT_FIXED || loop->sharing == POLYOPT_PIPELINE;
}

static int64_t
set_task_count (const struct polyopt_loop *loop, int64_t threads)
{
  return loop->sharing == POLYOPT_FIXED
             ? least (loop->tasks, range_length (&loop->range[0]))
             : pipeline_tasks (loop, threads);
}

/* Set the bounds of TASK to those of run NUMBER of the COUNT in LOOP.  */
static void
set_task_box (const struct polyopt_loop *loop, int64_t number, int64_t count,
              struct polyopt_task *task)
{
  int64_t first = loop->range[0].first;
  int64_t length = range_length (&loop->range[0]);
  task->first[0] = first + even_cut (length, number, count);
  task->last[0] = first + (even_cut (length, number + 1, count) - 1);
}

int64_t
polyopt_job_width (const struct polyopt_loop *loop)
{
  if (has_set_tasks (loop))
    return least (set_task_count (loop, MAX_THREADS), MAX_THREADS);
  int64_t width = 1;
  for (int dim = 0; dim < loop->dims; dim++)
    width *= least (range_length (&loop->range[dim]), MAX_THREADS);
  return least (width, MAX_THREADS);
}

void
polyopt_job_run_alone (const struct polyopt_loop *loop, polyopt_body *body,
                       const void *captured)
{
  /* Clearing all of this would cost more than the rest of the function.  */
  struct task task;
  task.box = (struct polyopt_task){ 0 };
  task.own = NULL;

  if (has_set_tasks (loop))
    {
      int64_t count = set_task_count (loop, 1);
      for (int64_t number = 0; number < count; number++)
        {
          task.box.number = number;
          set_task_box (loop, number, count, &task.box);
          body (captured, &task.box);
        }
      return;
    }
  for (int dim = 0; dim < loop->dims; dim++)
    {
      task.box.first[dim] = loop->range[dim].first;
      task.box.last[dim] = loop->range[dim].last;
      if (task.box.last[dim] < task.box.first[dim])
        return;
    }
  body (captured, &task.box);
}

/* Whether JOB is already divided as LOOP would be for THREADS, as it is at
   each step of a time loop.  */
static bool
is_planned (const struct job *job, const struct polyopt_loop *loop,
            int64_t threads)
{
  const struct polyopt_loop *old = &job->loop;
  return job->planned_for == threads && old->sharing == loop->sharing
         && !has_set_tasks (loop) && old->work == loop->work
         && old->tasks == loop->tasks && old->dims == loop->dims
         && !memcmp (old->range, loop->range,
                     loop->dims * sizeof *loop->range);
}

/* Return into how many pieces each task of JOB is to be cut.  */
static int64_t
piece_count (const struct job *job)
{
  if (has_set_tasks (&job->loop) || job->tasks > job->seats)
    return 1;
  int64_t rows = range_length (&job->loop.range[0]) / job->plan.parts[0];
  int64_t affordable = job->loop.work / job->planned_for / PIECE_WORK;
  return greatest (least (least (rows, affordable), job->loop.tasks), 1);
}

void
polyopt_job_prepare (struct job *job, const struct polyopt_loop *loop,
                     polyopt_body *body, const void *captured, int64_t threads)
{
  job->body = body;
  job->captured = captured;
  if (!is_planned (job, loop, threads))
    {
      job->loop = *loop;
      job->planned_for = threads;
      if (has_set_tasks (loop))
        job->tasks = set_task_count (loop, threads);
      else
        {
          polyopt_plan (&job->plan, loop, threads, job->room);
          job->tasks = job->plan.tasks;
        }
      job->seats = least (threads, job->tasks);
      job->pieces = piece_count (job);
    }
  for (int64_t seat = 0; job->pieces > 1 && seat < job->seats; seat++)
    atomic_store_explicit (&job->cursors[seat].piece, 1, memory_order_relaxed);

  /* A pipeline's tasks must start in order, so none comes with a seat.  */
  bool pipeline = loop->sharing == POLYOPT_PIPELINE;
  if (pipeline)
    polyopt_relay_reset (&job->relay, job->seats);
  atomic_store_explicit (&job->next, pipeline ? 0 : job->seats,
                         memory_order_relaxed);
  atomic_store_explicit (&job->error, 0, memory_order_relaxed);
}

/* Record that task NUMBER set errno to VALUE.  The last task wins, whichever
   ends first.  */
static void
record_errno (struct job *job, int64_t number, int value)
{
  uint64_t error
      = (uint64_t)least (number, UINT32_MAX) << 32 | (uint32_t)value;
  uint64_t old = atomic_load (&job->error);
  while (old < error
         && !atomic_compare_exchange_weak (&job->error, &old, error))
    ;
}

int
polyopt_job_errno (struct job *job)
{
  return (int)(uint32_t)atomic_load (&job->error);
}

/* Narrow BOX to PIECE of PIECES.  Return whether anything is left.  */
static bool
cut_piece (struct polyopt_task *box, int64_t piece, int64_t pieces)
{
  int64_t first = box->first[0], length = box->last[0] - first + 1;
  if (piece >= length)
    return false;
  box->first[0] = first + even_cut (length, piece, pieces);
  box->last[0] = first + (even_cut (length, piece + 1, pieces) - 1);
  return true;
}

static void
run_task (struct job *job, int64_t number, int64_t piece, int64_t thread)
{
  struct task task = { .box = { .thread = thread, .number = number } };
  if (has_set_tasks (&job->loop))
    set_task_box (&job->loop, number, job->tasks, &task.box);
  else if (!polyopt_plan_box (&job->plan, number, &task.box)
           || (job->pieces > 1 && !cut_piece (&task.box, piece, job->pieces)))
    return;
  if (job->loop.sharing == POLYOPT_PIPELINE)
    polyopt_relay_enter (&job->relay, &task, number);

  errno = 0;
  job->body (job->captured, &task.box);
  if (errno != 0)
    record_errno (job, number * job->pieces + piece, errno);

  if (task.own)
    polyopt_relay_leave (&task);
}

/* As THREAD, run the pieces that are left of the box of SEAT, and return their
   number.  */
static int64_t
finish_box (struct job *job, int64_t seat, int64_t thread)
{
  _Atomic int64_t *next = &job->cursors[seat].piece;
  int64_t done = 0;
  for (int64_t piece;
       atomic_load_explicit (next, memory_order_relaxed) < job->pieces
       && (piece = atomic_fetch_add (next, 1)) < job->pieces;
       done++)
    run_task (job, seat, piece, thread);
  return done;
}

int64_t
polyopt_job_work (struct job *job, int64_t seat, int64_t thread)
{
  int64_t done = 0;
  if (job->loop.sharing != POLYOPT_PIPELINE)
    {
      run_task (job, seat, 0, thread);
      done++;
      for (int64_t k = 0; job->pieces > 1 && k < job->seats; k++)
        done += finish_box (job, (seat + k) % job->seats, thread);
      if (job->tasks == job->seats)
        return done;
    }
  for (int64_t number;
       (number = atomic_fetch_add (&job->next, 1)) < job->tasks; done++)
    run_task (job, number, 0, thread);
  return done;
}

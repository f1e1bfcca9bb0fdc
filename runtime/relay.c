/* The order of a pipeline.

   A task watches only the task before it, and never announces more progress
   than that has made, so each announcement covers all the earlier tasks.  It
   follows that tasks end in order, and that those which N threads have in hand
   are consecutive.  With the one before them, they need N + 1 words.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "relay.h"

#include <stddef.h>

#define ENDED INT64_MAX

void
polyopt_relay_reset (struct relay *relay, int64_t threads)
{
  relay->size = threads + 1;
  for (int64_t k = 0; k < relay->size; k++)
    atomic_store_explicit (&relay->ring[k].stage, 0, memory_order_relaxed);
}

void
polyopt_relay_enter (const struct relay *relay, struct task *task,
                     int64_t number)
{
  task->own = &relay->ring[number % relay->size];
  task->before = number ? &relay->ring[(number - 1) % relay->size] : NULL;
  task->seen = number ? 0 : ENDED;
  task->patience = relay->patience;
}

static void
announce (struct task *task, int64_t stage)
{
  atomic_store_explicit (&task->own->stage, stage, memory_order_release);
  polyopt_ring (&task->own->bell);
}

/* Wait until the progress before TASK reaches GOAL.  TASK has nothing left to
   do below that, so meanwhile the progress is passed on to the next task.  */
static void
follow (struct task *task, int64_t goal)
{
  while (task->seen < goal)
    {
      announce (task, task->seen);
      task->seen = polyopt_await (&task->before->stage, task->seen + 1,
                                  &task->before->bell, task->patience);
    }
}

EXPORT void
polyopt_stage (struct polyopt_task *task, int64_t stage)
{
  struct task *self = (struct task *)task;
  if (!self->own)
    return;
  stage = least (stage, ENDED - 1);
  follow (self, stage + 1);
  announce (self, stage);
}

void
polyopt_relay_leave (struct task *task)
{
  follow (task, ENDED);
  /* As its only reader, clear the word before for the next task to use it.  */
  if (task->before)
    atomic_store_explicit (&task->before->stage, 0, memory_order_relaxed);
  announce (task, ENDED);
}

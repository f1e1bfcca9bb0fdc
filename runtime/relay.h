/* Passing progress from each task of a pipeline to the next.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_RELAY_H
#define POLYOPT_RELAY_H

#include "wait.h"

/* A task and all before it have finished their stages below STAGE.  */
struct progress
{
  _Alignas(LINE_SIZE) _Atomic int64_t stage;
  struct bell bell;
};

/* A ring of progress words, which the tasks use in turn.  */
struct relay
{
  struct progress *ring;
  int64_t size;
  struct patience patience;
};

/* What the library keeps behind a polyopt_task.  OWN is null unless the task
   is part of a pipeline that several threads run.  BEFORE is the progress of
   the task before, if any, and SEEN the last value read from it.  */
struct task
{
  struct polyopt_task box;
  struct progress *own, *before;
  int64_t seen;
  struct patience patience;
};

/* Prepare RELAY for a pipeline on THREADS threads.  Its ring must have room
   for THREADS + 1 words, with bells that are already valid.

   The threads must claim the tasks in order, one at a time, by
   acquire-and-release operations on a single word.  */
void polyopt_relay_reset (struct relay *relay, int64_t threads);

/* Make TASK the one at place NUMBER in RELAY's pipeline.  */
void polyopt_relay_enter (const struct relay *relay, struct task *task,
                          int64_t number);

/* End the stages of TASK.  This waits until all earlier tasks have ended.  */
void polyopt_relay_leave (struct task *task);

#endif

/* Dividing a loop of independent iterations into a grid of boxes.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_PLAN_H
#define POLYOPT_PLAN_H

#include "cut.h"

enum
{
  MAX_TASKS_PER_THREAD = 4
};

struct plan
{
  int64_t tasks;
  int64_t parts[POLYOPT_MAX_DIMS];
  int64_t origin[POLYOPT_MAX_DIMS];
  struct profile profile[POLYOPT_MAX_DIMS];

  /* Null, or the box of each task, where the boxes differ in cost.  */
  const int64_t *order;
};

/* Fill PLAN with the tasks in which THREADS, at most MAX_THREADS, should run
   LOOP.  That is not empty, and is shared as POLYOPT_BOXES or POLYOPT_SQUARES.
   Tasks beyond the first THREADS are for whoever finishes first.

   PLAN may point into ROOM, which holds MAX_TASKS_PER_THREAD * THREADS.  */
void polyopt_plan (struct plan *plan, const struct polyopt_loop *loop,
                   int64_t threads, int64_t *room);

/* Set the bounds of TASK to those of task NUMBER of PLAN.  Return whether
   there is any iteration between them.  */
bool polyopt_plan_box (const struct plan *plan, int64_t number,
                       struct polyopt_task *task);

#endif

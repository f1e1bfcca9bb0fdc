/* A stand-in for libpolyopt, for tests to preload.

   It uses no threads.  It runs the tasks of each loop one at a time, as small
   as they can be, in an order that is legal and as unlike the serial one as
   possible.  A loop that is wrongly taken for parallel then gives a wrong
   answer every time, where real threads would need bad luck.

   POLYOPT_ORDER in the environment is `reversed' or `shuffled'.  */

#ifndef STAND_IN_H
#define STAND_IN_H

#include <stdbool.h>
#include <stddef.h>

#include "polyopt-abi.h"

#define EXPORT __attribute__ ((visibility ("default")))

struct polyopt_team
{
  int64_t threads;
  bool shuffled;
  uint64_t random_state;
};

/* COROUTINE is null outside a pipeline.  */
struct task
{
  struct polyopt_task box;
  struct coroutine *coroutine;
};

/* Abort with MESSAGE unless CONDITION holds.  */
void require (bool condition, const char *message);

/* Return COUNT zeroed objects of SIZE bytes, and leave errno alone.  */
void *allocate (size_t count, size_t size);

/* Return a number from 0 to before LIMIT, from TEAM's fixed sequence.  */
int64_t random_below (struct polyopt_team *team, int64_t limit);

/* Run a task of BODY for each iteration of RANGE, as a pipeline.  */
void run_pipeline (struct polyopt_team *team, const struct polyopt_loop *loop,
                   polyopt_body *body, const void *captured);

#endif

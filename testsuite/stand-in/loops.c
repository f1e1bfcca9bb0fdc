/* The stand-in's teams, and its loops of independent iterations.  */

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "stand-in.h"

enum
{
  THREADS = 7
};

void
require (bool condition, const char *message)
{
  if (condition)
    return;
  fprintf (stderr, "stand-in for libpolyopt: %s\n", message);
  abort ();
}

void *
allocate (size_t count, size_t size)
{
  int saved = errno;
  void *memory = calloc (count, size);
  require (memory, "out of memory");
  errno = saved;
  return memory;
}

int64_t
random_below (struct polyopt_team *team, int64_t limit)
{
  team->random_state = team->random_state * 6364136223846793005U + 1;
  return (int64_t)(team->random_state >> 24) % limit;
}

EXPORT int64_t
polyopt_is_disabled (void)
{
  return 0;
}

EXPORT int64_t
polyopt_threads (int64_t work)
{
  return work / POLYOPT_WORKER_GRAIN < 2 ? 1 : THREADS;
}

static struct polyopt_team
team_of (int64_t threads)
{
  const char *order = getenv ("POLYOPT_ORDER");
  bool shuffled = order && strcmp (order, "shuffled") == 0;
  require (shuffled || (order && strcmp (order, "reversed") == 0),
           "POLYOPT_ORDER must be reversed or shuffled");
  return (struct polyopt_team){ threads, shuffled, 1 };
}

EXPORT struct polyopt_team *
polyopt_open (int64_t threads)
{
  require (threads > 0, "a team has no thread");
  struct polyopt_team *team = allocate (1, sizeof *team);
  *team = team_of (threads);
  return team;
}

EXPORT void
polyopt_close (struct polyopt_team *team)
{
  free (team);
}

static int64_t
length (const struct polyopt_range *range)
{
  return range->last < range->first ? 0 : range->last - range->first + 1;
}

static int64_t
iterations (const struct polyopt_loop *loop)
{
  int64_t count = 1;
  for (int dim = 0; dim < loop->dims; dim++)
    count *= length (&loop->range[dim]);
  return count;
}

/* Return the numbers below COUNT, in TEAM's order.  The caller frees them.  */
static int64_t *
task_order (struct polyopt_team *team, int64_t count)
{
  int64_t *order = allocate (count, sizeof *order);
  for (int64_t k = 0; k < count; k++)
    {
      int64_t other = team->shuffled ? random_below (team, k + 1) : k;
      order[k] = order[other];
      order[other] = count - 1 - k;
    }
  return order;
}

/* Give BOX the one iteration of LOOP that its number names.  */
static void
bound_iteration (const struct polyopt_loop *loop, struct polyopt_task *box)
{
  int64_t rest = box->number;
  for (int64_t dim = loop->dims - 1; dim >= 0; dim--)
    {
      const struct polyopt_range *range = &loop->range[dim];
      box->first[dim] = box->last[dim] = range->first + rest % length (range);
      rest /= length (range);
    }
}

/* Give BOX the run of LOOP that libpolyopt would, so that sums agree.  */
static void
bound_fixed_run (const struct polyopt_loop *loop, struct polyopt_task *box)
{
  int64_t each = length (loop->range) / loop->tasks;
  int64_t longer = length (loop->range) % loop->tasks;
  bool is_longer = box->number < longer;
  box->first[0] = loop->range[0].first + box->number * each
                  + (is_longer ? box->number : longer);
  box->last[0] = box->first[0] + each + is_longer - 1;
}

static void
run_independent (struct polyopt_team *team, const struct polyopt_loop *loop,
                 polyopt_body *body, const void *captured)
{
  bool fixed = loop->sharing == POLYOPT_FIXED;
  int64_t count = fixed ? loop->tasks : iterations (loop);
  require (count > 0 && count <= iterations (loop), "a bad count of tasks");

  int64_t *order = task_order (team, count);
  for (int64_t k = 0; k < count; k++)
    {
      struct task task = { .box.thread = random_below (team, team->threads),
                           .box.number = order[k] };
      if (fixed)
        bound_fixed_run (loop, &task.box);
      else
        bound_iteration (loop, &task.box);
      body (captured, &task.box);
    }
  free (order);
}

EXPORT void
polyopt_run (struct polyopt_team *team, const struct polyopt_loop *loop,
             polyopt_body *body, const void *captured)
{
  require (loop->dims >= 1 && loop->dims <= POLYOPT_MAX_DIMS,
           "a bad count of ranges");
  if (iterations (loop) == 0)
    return;

  struct polyopt_team alone = team_of (1);
  if (loop->sharing == POLYOPT_PIPELINE)
    run_pipeline (team ? team : &alone, loop, body, captured);
  else
    run_independent (team ? team : &alone, loop, body, captured);
}

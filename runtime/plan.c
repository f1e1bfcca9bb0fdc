/* Choosing the grid.

   Each task repeats some packing, so the first choice is one box for each
   thread, cut to equal cost.  Where that leaves threads idle, or the weights
   cannot be trusted, the boxes are smaller, of equal size, and handed out
   heaviest first.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "plan.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(POLYOPT_MAX_DIMS == 3, "the search has three levels");

enum
{
  /* Times that differ by less than one part in this many count as equal.  */
  SLACK = 32,

  /* A grid is unbalanced if it loses more than one part in this many.  */
  IMBALANCE = 8,

  MAX_TASKS = MAX_TASKS_PER_THREAD * MAX_THREADS
};

/* The time that one thread takes for the whole loop.  */
#define SERIAL_TIME (WHOLE * WHOLE)

struct grid
{
  int64_t parts[POLYOPT_MAX_DIMS];
  int64_t time;
};

/* A search among grids of which AT_ONCE boxes run at a time.  BEST_TIME is the
   least time so far, or 0; that of BEST may be a little longer.  */
struct search
{
  const struct profile *profile;
  bool squares;
  int64_t at_once;
  struct grid best;
  int64_t best_time;
};

static int64_t
box_count (const int64_t *parts)
{
  return parts[0] * parts[1] * parts[2];
}

static bool
clearly_less (int64_t time, int64_t other)
{
  return time + time / SLACK < other;
}

/* Return a measure of the edges of GRID's boxes in the first two ranges.  */
static uint64_t
perimeter (const struct search *search, const struct grid *grid)
{
  return (uint64_t)(search->profile[0].length / grid->parts[0])
         + (uint64_t)(search->profile[1].length / grid->parts[1]);
}

/* Whether TIME is worth leaving the earlier grid that takes OTHER.
   Neighbouring loops cut their first ranges too, and so find their data where
   it was.  */
static bool
is_worth_change (const struct search *search, int64_t time, int64_t other)
{
  return time + time / (search->squares ? SLACK : IMBALANCE) < other;
}

/* Keep GRID if it is the best so far.  Of equals, the earlier is better.  */
static void
consider (struct search *search, struct grid grid)
{
  int64_t share = 1;
  for (int dim = 0; dim < POLYOPT_MAX_DIMS; dim++)
    share *= polyopt_largest_share (&search->profile[dim], grid.parts[dim]);
  int64_t rounds = (box_count (grid.parts) - 1) / search->at_once + 1;
  grid.time = share / WHOLE * rounds;

  if (search->best_time == 0
      || is_worth_change (search, grid.time, search->best.time)
      || (search->squares && !clearly_less (search->best_time, grid.time)
          && perimeter (search, &grid) < perimeter (search, &search->best)))
    search->best = grid;
  if (search->best_time == 0 || grid.time < search->best_time)
    search->best_time = grid.time;
}

/* Return the largest count below PARTS that leaves more of BUDGET to the later
   ranges, or 0.  The counts in between could only be worse than PARTS.  */
static int64_t
fewer_parts (int64_t parts, int64_t budget)
{
  return budget / (budget / parts + 1);
}

/* Return the best grid of at most BUDGET boxes for the ranges in PROFILE, if
   AT_ONCE boxes run at a time.  Grids that cut earlier ranges come first.  */
static struct grid
best_grid (const struct profile *profile, bool squares, int64_t budget,
           int64_t at_once)
{
  struct search search = { .profile = profile,
                           .squares = squares && profile[1].length > 1,
                           .at_once = at_once };
  for (int64_t rows = least (budget, profile[0].length); rows > 0;
       rows = fewer_parts (rows, budget))
    {
      int64_t rest = budget / rows;
      for (int64_t columns = least (rest, profile[1].length); columns > 0;
           columns = fewer_parts (columns, rest))
        {
          int64_t layers = least (rest / columns, profile[2].length);
          consider (&search,
                    (struct grid){ .parts = { rows, columns, layers } });
        }
      if (!search.squares
          && !is_worth_change (&search, SERIAL_TIME / at_once,
                               search.best.time))
        break;
    }
  return search.best;
}

static void
adopt (struct plan *plan, const struct grid *grid)
{
  memcpy (plan->parts, grid->parts, sizeof plan->parts);
  plan->tasks = box_count (grid->parts);
}

/* Set BEGIN and END to the offsets at which box number BOX of PLAN starts and
   stops in each range.  */
static void
box_offsets (const struct plan *plan, int64_t box, int64_t *begin,
             int64_t *end)
{
  for (int dim = POLYOPT_MAX_DIMS - 1; dim >= 0; dim--)
    {
      int64_t parts = plan->parts[dim], part = box % parts;
      begin[dim] = polyopt_cut (&plan->profile[dim], part, parts);
      end[dim] = polyopt_cut (&plan->profile[dim], part + 1, parts);
      box /= parts;
    }
}

static int
compare_keys (const void *a, const void *b)
{
  int64_t left = *(const int64_t *)a, right = *(const int64_t *)b;
  return (left > right) - (left < right);
}

/* Order the boxes of PLAN, in ROOM, by falling cost under WEIGHTED.  */
static void
heaviest_first (struct plan *plan, const struct profile *weighted,
                int64_t *room)
{
  for (int64_t box = 0; box < plan->tasks; box++)
    {
      int64_t begin[POLYOPT_MAX_DIMS], end[POLYOPT_MAX_DIMS], share = 1;
      box_offsets (plan, box, begin, end);
      for (int dim = 0; dim < POLYOPT_MAX_DIMS; dim++)
        share *= polyopt_share (&weighted[dim], begin[dim], end[dim]);
      room[box] = (SERIAL_TIME - share / WHOLE) * MAX_TASKS + box;
    }
  qsort (room, plan->tasks, sizeof *room, compare_keys);
  for (int64_t task = 0; task < plan->tasks; task++)
    room[task] %= MAX_TASKS;
  plan->order = room;
}

/* Replace PLAN, which has uneven ranges, by up to BUDGET boxes of equal size,
   ordered in ROOM.  */
static void
plan_unequal_boxes (struct plan *plan, bool squares, int64_t budget,
                    int64_t *room)
{
  struct profile weighted[POLYOPT_MAX_DIMS];
  memcpy (weighted, plan->profile, sizeof weighted);
  for (int dim = 0; dim < POLYOPT_MAX_DIMS; dim++)
    plan->profile[dim].uneven = false;
  struct grid grid = best_grid (plan->profile, squares, budget, budget);
  adopt (plan, &grid);
  heaviest_first (plan, weighted, room);
}

/* Return how many tasks each of THREADS can afford, out of WORK in all.  They
   all wait while the caller orders the tasks, so in a larger team each task
   must be larger.  */
static int64_t
affordable_tasks (int64_t work, int64_t threads)
{
  int64_t smallest = threads * (POLYOPT_LOOP_GRAIN / 2);
  return least (MAX_TASKS_PER_THREAD, work / threads / smallest);
}

void
polyopt_plan (struct plan *plan, const struct polyopt_loop *loop,
              int64_t threads, int64_t *room)
{
  static const struct polyopt_range point;
  int uneven = 0;
  for (int dim = 0; dim < POLYOPT_MAX_DIMS; dim++)
    {
      const struct polyopt_range *range
          = dim < loop->dims ? &loop->range[dim] : &point;
      plan->origin[dim] = range->first;
      plan->profile[dim] = polyopt_profile_of (range);
      uneven += plan->profile[dim].uneven;
    }
  plan->order = NULL;

  bool squares = loop->sharing == POLYOPT_SQUARES;
  struct grid grid = best_grid (plan->profile, squares, threads, threads);
  adopt (plan, &grid);

  /* The weights of two ranges do not tell what a box of both costs.  */
  int64_t ideal = SERIAL_TIME / threads;
  bool balanced = uneven < 2 && grid.time <= ideal + ideal / IMBALANCE;
  int64_t each = affordable_tasks (loop->work, threads);
  if (balanced || threads == 1 || each < 2)
    return;

  if (uneven > 0)
    plan_unequal_boxes (plan, squares, each * threads, room);
  else
    for (int64_t rounds = 2; rounds <= each; rounds++)
      {
        struct grid finer
            = best_grid (plan->profile, squares, rounds * threads, threads);
        if (clearly_less (finer.time, grid.time))
          {
            grid = finer;
            adopt (plan, &grid);
          }
      }
}

bool
polyopt_plan_box (const struct plan *plan, int64_t number,
                  struct polyopt_task *task)
{
  int64_t begin[POLYOPT_MAX_DIMS], end[POLYOPT_MAX_DIMS];
  box_offsets (plan, plan->order ? plan->order[number] : number, begin, end);
  for (int dim = 0; dim < POLYOPT_MAX_DIMS; dim++)
    {
      if (begin[dim] == end[dim])
        return false;
      task->first[dim] = plan->origin[dim] + begin[dim];
      task->last[dim] = plan->origin[dim] + (end[dim] - 1);
    }
  return true;
}

/* The boxes of a plan cover the loop exactly, and load the threads evenly.  */

#include <fenv.h>

#include "plan.h"
#include "support.h"

enum
{
  THREADS = 64,
  MOST_TASKS = THREADS * MAX_TASKS_PER_THREAD
};

/* The boxes that are not empty, in the order of their tasks.  */
static struct polyopt_task boxes[MOST_TASKS];
static int box_count;

static void
divide (struct polyopt_loop loop, int64_t threads)
{
  int64_t room[MOST_TASKS];
  struct plan plan;
  polyopt_plan (&plan, &loop, threads, room);
  box_count = 0;
  for (int64_t task = 0; task < plan.tasks; task++)
    box_count += polyopt_plan_box (&plan, task, &boxes[box_count]);
}

static struct polyopt_loop
loop_of (enum polyopt_sharing sharing, struct polyopt_range rows,
         struct polyopt_range columns)
{
  return (struct polyopt_loop){ sharing, INT64_MAX, 0, 2, { rows, columns } };
}

static struct polyopt_range
even (int64_t length)
{
  return (struct polyopt_range){ 0, length - 1, 1, 1 };
}

static int64_t
side (const struct polyopt_task *box, int dim)
{
  return box->last[dim] - box->first[dim] + 1;
}

static bool
overlap (const struct polyopt_task *a, const struct polyopt_task *b)
{
  for (int dim = 0; dim < POLYOPT_MAX_DIMS; dim++)
    if (a->last[dim] < b->first[dim] || b->last[dim] < a->first[dim])
      return false;
  return true;
}

/* Whether the boxes are disjoint, lie within LOOP and add up to its volume.
   Volumes are taken modulo 2^64, which is exact but for huge ranges.  */
static bool
boxes_tile (const struct polyopt_loop *loop)
{
  uint64_t missing = 1;
  for (int dim = 0; dim < loop->dims; dim++)
    missing *= range_length (&loop->range[dim]);
  for (struct polyopt_task *box = boxes; box < boxes + box_count; box++)
    {
      uint64_t volume = 1;
      for (int dim = 0; dim < loop->dims; dim++)
        {
          if (side (box, dim) < 1 || box->first[dim] < loop->range[dim].first
              || box->last[dim] > loop->range[dim].last)
            return false;
          volume *= side (box, dim);
        }
      missing -= volume;
      for (struct polyopt_task *other = boxes; other < box; other++)
        if (overlap (box, other))
          return false;
    }
  return missing == 0;
}

static int64_t
random_weight (void)
{
  const int64_t weights[]
      = { 0,         1,        random_in (-50, 50), random_in (0, 1 << 30),
          INT64_MIN, INT64_MAX };
  return weights[random_in (0, 5)];
}

static struct polyopt_range
random_range (void)
{
  const int64_t huge = INT64_C (1) << 61;
  int64_t first = random_in (-100, 100);
  struct polyopt_range range
      = { first, first + random_in (0, 1 << random_in (0, 15)), 1, 1 };
  if (random_in (0, 15) == 0)
    range = (struct polyopt_range){ -huge, huge, 1, 1 };
  if (random_in (0, 1))
    {
      range.first_weight = random_weight ();
      range.last_weight = random_weight ();
    }
  return range;
}

static void
test_random_shapes (void)
{
  int wrong = 0;
  feclearexcept (FE_ALL_EXCEPT);
  for (int trial = 0; trial < 100 * THREADS; trial++)
    {
      struct polyopt_loop loop
          = { .sharing = random_in (POLYOPT_BOXES, POLYOPT_SQUARES),
              .work = INT64_MAX >> random_in (0, 50),
              .dims = random_in (1, POLYOPT_MAX_DIMS) };
      for (int dim = 0; dim < loop.dims; dim++)
        loop.range[dim] = random_range ();
      divide (loop, 1 + trial % THREADS);
      wrong += !boxes_tile (&loop);
    }
  CHECK (wrong == 0);
  CHECK (fetestexcept (FE_ALL_EXCEPT) == 0);
}

static void
test_choice_of_grid (void)
{
  divide (loop_of (POLYOPT_BOXES, even (1001), even (1000)), 4);
  CHECK (box_count == 4 && side (boxes, 0) == 251 && side (boxes, 1) == 1000);

  divide (loop_of (POLYOPT_BOXES, even (3), even (1000)), 2);
  CHECK (box_count == 2 && side (boxes, 0) == 3 && side (boxes, 1) == 500);

  divide (loop_of (POLYOPT_BOXES, even (29), even (34)), 2);
  CHECK (box_count == 2 && side (boxes, 1) == 34);

  divide (loop_of (POLYOPT_BOXES, even (8), even (8)), 64);
  CHECK (box_count == 64);

  divide (loop_of (POLYOPT_SQUARES, even (800), even (800)), 64);
  CHECK (box_count == 64 && side (boxes, 0) == 100 && side (boxes, 1) == 100);

  divide (loop_of (POLYOPT_SQUARES, even (800), even (800)), 2);
  CHECK (box_count == 2 && side (boxes, 0) == 400);

  /* Two rounds of single iterations beat one round of rows.  */
  divide (loop_of (POLYOPT_BOXES, even (3), even (3)), 5);
  CHECK (box_count == 9);

  struct polyopt_range weightless = { 0, 99, -7, 0 };
  divide (loop_of (POLYOPT_BOXES, weightless, even (1)), 2);
  CHECK (box_count == 2 && side (boxes, 0) == 50);
}

/* Return the percentage of the time for which THREADS are busy, when each box
   goes to the first that is free and COST gives the time of an iteration.  */
static int64_t
efficiency (struct polyopt_loop loop, int threads,
            int64_t (*cost) (int64_t, int64_t))
{
  int64_t busy[THREADS] = { 0 }, total = 0, longest = 1;
  divide (loop, threads);
  for (struct polyopt_task *box = boxes; box < boxes + box_count; box++)
    {
      int64_t *idlest = busy;
      for (int thread = 1; thread < threads; thread++)
        if (busy[thread] < *idlest)
          idlest = &busy[thread];
      for (int64_t i = box->first[0]; i <= box->last[0]; i++)
        for (int64_t j = box->first[1]; j <= box->last[1]; j++)
          {
            *idlest += cost (i, j);
            total += cost (i, j);
          }
      longest = greatest (longest, *idlest);
    }
  return 100 * total / (longest * threads);
}

static int64_t
positive_part (int64_t i, int64_t j)
{
  return greatest (i + j, 0);
}

static int64_t
negative_part (int64_t i, int64_t j)
{
  return greatest (-i - j, 0);
}

static int64_t
below_diagonal (int64_t i, int64_t j)
{
  return j <= i;
}

/* Return the lowest efficiency of any team, on one range of rows from FIRST to
   LAST, whose weights are SIGN times their numbers.  */
static int64_t
worst_on_rows (int64_t first, int64_t last, int sign)
{
  struct polyopt_range rows = { first, last, sign * first, sign * last };
  int64_t worst = 100;
  for (int threads = 1; threads <= THREADS; threads++)
    worst = least (
        worst, efficiency (loop_of (POLYOPT_BOXES, rows, even (1)), threads,
                           sign > 0 ? positive_part : negative_part));
  return worst;
}

static void
test_triangles (void)
{
  CHECK (worst_on_rows (1, 4000, 1) >= 96);
  CHECK (worst_on_rows (-4000, -1, -1) >= 96);
  CHECK (worst_on_rows (-4000, 4000, 1) >= 96);
  CHECK (worst_on_rows (-4000, 4000, -1) >= 96);
  CHECK (worst_on_rows (1, 50000, 1) >= 96);

  struct polyopt_range short_rows = { 1, 5, 1, 5 };
  CHECK (efficiency (loop_of (POLYOPT_BOXES, short_rows, even (1)), 2,
                     positive_part)
         >= 90);

  struct polyopt_range rows = { 0, 255, 1, 256 }, columns = { 0, 255, 256, 1 };
  for (int threads = 2; threads <= THREADS; threads *= 4)
    for (int sharing = POLYOPT_BOXES; sharing <= POLYOPT_SQUARES; sharing++)
      CHECK (efficiency (loop_of (sharing, rows, columns), threads,
                         below_diagonal)
             >= 75);
}

int
main (void)
{
  test_random_shapes ();
  test_choice_of_grid ();
  test_triangles ();
  return 0;
}

/* How long the processor takes for all the iterations of a loop, given its
   pace: whole vectors and jams, and what those leave over.  */

#include "schedule/estimate/pace.h"

#include "schedule/channels.h"

/* A vector with spare lanes takes this much more, to fill them.  */
#define TAIL 1.5

/* The rows that a jam leaves over are a short loop in each iteration, which
   takes so many more cycles for each.  */
#define LEFT_OVER 1.0

/* The cycles for an element of a row that fills no transposition.  */
#define ODD_ELEMENT 1.5

/* The part of its latency that even a short recurrence shows.  */
#define OVERLAPPED 0.3

/* The cycles to add up the lanes of one vector, among several.  */
#define ROW_SUM 4

/* Return the loop around LOOP that has copies but no lanes, or null.  */
static const struct form *
jammed_form (const struct form *loop)
{
  while (loop && (loop->lanes || loop->copies < 2))
    loop = loop->outer;
  return loop;
}

/* Return the ticks of one run at PACE, over so many values of the counter, of
   which each iteration takes WIDTH.  Divide them by SHARERS.  */
static struct amount
run_ticks (struct pace pace, struct amount trips, int width, int sharers)
{
  struct amount ticks = scaled (trips, pace.throughput / width / sharers);
  if (pace.latency > pace.throughput)
    {
      struct amount waiting
          = most (minus (trips, constant (pace.lookahead * width)),
                  scaled (trips, OVERLAPPED));
      ticks = most (ticks, scaled (waiting, pace.latency / width / sharers));
    }
  return plus (ticks, constant (pace.entry / sharers));
}

/* Return how many iterations of LOOP share a transposition of the rows that
   the lanes of VECTOR follow, or 1.  */
static int
transposed_iterations (const struct form *loop, const struct form *vector)
{
  int most = 1;
  FOR_EACH_BIT (i, loop->own)
    FOR_EACH (r, summary_of (loop->nest, i)->references)
      if (counter_of (loop, i) && counter_of (vector, i)
          && r->stride[loop->dim[i]] == r->bytes
          && r->stride[vector->dim[i]] > r->bytes
          && most * r->bytes < SEGMENT_BYTES)
        most = (int)(SEGMENT_BYTES / r->bytes);
  return most < vector->lanes ? most : vector->lanes;
}

/* Return the ticks for each lane of the outer VECTOR and each of so many ROWS,
   of the TRIPS of LOOP at PACE.  */
static struct amount
lane_ticks (const struct form *loop, const struct form *vector,
            struct pace pace, struct amount trips, int rows)
{
  double cycles = dot_product_cycles (loop, vector);
  int sharers = rows * form_width (vector), step = 2 * vector->lanes;
  if (cycles == 0)
    {
      int group = transposed_iterations (loop, vector);
      struct amount odd
          = minus (trips, scaled (quotient (trips, constant (group)), group));
      return plus (run_ticks (pace, trips, 1, sharers),
                   scaled (odd, TICKS * ODD_ELEMENT));
    }
  struct amount steps = quotient (trips, constant (step));
  pace.entry = TICKS * sharers * ROW_SUM;
  return plus (
      scaled (steps, TICKS * cycles / vector->lanes),
      run_ticks (pace, minus (trips, scaled (steps, step)), 1, sharers));
}

/* Return the ticks for the TRIPS of LOOP and the values ACROSS of the counter
   of VECTOR, which masks its tail.  That has no copies.  */
static struct amount
masked_plane_ticks (const struct form *loop, const struct form *vector,
                    const struct form *jam, struct amount trips,
                    struct amount across)
{
  int rows = jam ? jam->copies : 1, width = form_width (vector);
  struct pace pace = pace_of (loop, vector, jam);
  struct amount groups = quotient (across, constant (width));
  struct amount tails
      = ceiling (minus (across, scaled (groups, width)), vector->lanes);
  if (vector == loop)
    return run_ticks (pace, plus (groups, scaled (tails, TAIL)), 1, rows);
  struct form single = *vector;
  single.copies = 1;
  struct pace tail = pace_of (loop, &single, jam);
  tail.throughput *= TAIL;
  return plus (times (groups, run_ticks (pace, trips, 1, rows)),
               times (tails, run_ticks (tail, trips, 1, rows)));
}

/* Return the ticks for the TRIPS of LOOP and the values ACROSS of the counter
   of VECTOR, if that is another, for each row of JAM.  */
static struct amount
plane_ticks (const struct form *loop, const struct form *vector,
             const struct form *jam, struct amount trips, struct amount across)
{
  int rows = jam ? jam->copies : 1;
  struct pace scalar = pace_of (loop, NULL, jam);
  if (!vector)
    return run_ticks (scalar, trips, 1, rows);
  struct amount length = vector == loop ? trips : across;
  if (masks_tail (vector))
    return masked_plane_ticks (loop, vector, jam, trips, length);
  struct pace pace = pace_of (loop, vector, jam);

  /* GCC finishes with vectors of half the length.  */
  int lanes = vector->is_by_gcc && vector->lanes > 2 ? vector->lanes / 2
                                                     : vector->lanes;
  struct amount whole = scaled (quotient (length, constant (lanes)), lanes);
  struct amount rest = minus (length, whole);
  if (vector == loop)
    return plus (
        run_ticks (pace, whole, form_width (vector), rows),
        scaled (rest, larger (scalar.throughput, scalar.latency) / rows));
  return plus (times (whole, lane_ticks (loop, vector, pace, trips, rows)),
               times (rest, run_ticks (scalar, trips, 1, rows)));
}

/* Whether LOOP runs over channels, and is collapsed with the loop around.  */
static bool
is_collapsed (const struct form *loop)
{
  const struct form *outer = loop->outer;
  if (!loop->is_by_gcc || form_width (outer) > 1 || outer->own
      || outer->inner.n > 1 || loop->is_source)
    return false;
  FOR_EACH_BIT (i, loop->own)
    if (outer->dim[i] < 0
        || pixel_dim (loop->nest, i, loop->dim[i]) != outer->dim[i])
      return false;
  return true;
}

/* Return the ticks of LOOP, which runs along diagonals and has statement I.
   Each of those ends in half a vector of scalar iterations.  */
static struct amount
diagonal_ticks (const struct form *loop, int i, const struct problem *problem)
{
  struct pace pace = pace_of (loop, loop, NULL),
              scalar = pace_of (loop, NULL, NULL);
  struct amount rows = trips_in (loop, i, loop->dim[i], problem),
                columns = trips_in (loop, i, loop->outer->dim[i], problem);
  const struct form *tiles = loop->outer->outer;
  struct amount diagonals
      = plus (rows, times (columns, ceiling (rows, tiles->tile)));
  struct amount ticks = plus (
      scaled (times (rows, columns),
              larger (pace.throughput, pace.latency) / loop->lanes),
      scaled (diagonals, pace.entry + scalar.throughput * loop->lanes / 2));
  return times (ticks,
                count_instances (loop, i, counter_of (loop, i), problem));
}

struct amount
issue_ticks (const struct form *loop, const struct problem *problem)
{
  const struct form *vector = vector_form (loop), *jam = jammed_form (loop);
  int i = nest_hottest (nest_subset (loop->nest, loop->own & ~loop->peeled));
  if (loop->is_diagonal)
    return diagonal_ticks (loop, i, problem);
  vector = counter_of (vector, i) ? vector : NULL;
  jam = counter_of (jam, i) ? jam : NULL;
  struct amount trips = counter_of (loop, i)
                            ? trips_in (loop, i, loop->dim[i], problem)
                            : constant (1);
  struct amount across
      = vector ? trips_in (loop, i, vector->dim[i], problem) : constant (1);

  /* A border is taken to be the two ends of each row.  */
  if (nest_statement (loop->nest, i)->is_border)
    trips = least (trips, constant (3));
  unsigned counted = counter_of (loop, i) | counter_of (vector, i);
  if (!jam && is_collapsed (loop))
    {
      trips = times (trips, trips_in (loop, i, loop->outer->dim[i], problem));
      counted |= counter_of (loop->outer, i);
    }
  struct amount ticks = plane_ticks (loop, vector, jam, trips, across);
  if (jam && !(counted & counter_of (jam, i)))
    {
      /* The rows that are left over, and any ragged ends, run one by one.  */
      struct amount rows = trips_in (loop, i, jam->dim[i], problem);
      struct amount whole
          = scaled (quotient (rows, constant (jam->copies)), jam->copies);
      const struct form *lanes
          = vector && (!vector->is_by_gcc || jam->is_by_gcc) ? vector : NULL;
      struct amount single = plane_ticks (loop, lanes, NULL, trips, across);
      if (!lanes && !jam->is_by_gcc)
        single = plus (single, scaled (trips, TICKS * LEFT_OVER));
      if (jam->is_ragged)
        ticks = plus (ticks, scaled (run_ticks (pace_of (loop, NULL, NULL),
                                                constant (jam->copies), 1, 1),
                                     2));
      ticks = plus (times (whole, ticks), times (minus (rows, whole), single));
      counted |= counter_of (jam, i);
    }
  return scaled (times (ticks, count_instances (loop, i, counted, problem)),
                 loop->nest->share);
}

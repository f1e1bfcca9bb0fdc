/* The rows of a sparse matrix may be in any order, and its columns anything.
   Where they defy the guesses, the device finds out and the host takes over. */

/* { dg-do run { target nvptx } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=nvptx" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

#define N 150

unsigned x[2 * N], y[N], value[4 * N];
int start[N + 1], column[4 * N];

#define POWER(name, index, test)                                              \
  OPAQUE void name (int n, int steps, const int *start, const int *column,    \
                    const unsigned *value, unsigned *x, unsigned *y)          \
  {                                                                           \
    for (int step = 0; step < steps; step++)                                  \
      {                                                                       \
        for (int i = 0; i < n; i++)                                           \
          for (index k = start[i]; test; k++)                                 \
            y[i] += value[k] * x[column[k]];                                  \
        for (int i = 0; i < n; i++)                                           \
          x[i] ^= y[i];                                                       \
      }                                                                       \
  }

POWER (usual, int, k < start[i + 1]) /* { dg-line usual } */
POWER (wide, size_t, k < start[i + 1]) /* { dg-line wide } */
POWER (closed, long, k <= start[i + 1] - 1) /* { dg-line closed } */

/* The row ends sooner as it goes.  */
OPAQUE void
receding (int n, int *start, unsigned *y)
{
  for (int step = 0; step < 2; step++) /* { dg-missed {not offloaded} } */
    for (int i = 0; i < n; i++)
      for (int k = start[i]; k < start[i + 1]; k++)
        y[i] += k, start[i + 1]--;
}

/* The test may take for negative what the index has as huge.  */
OPAQUE void
recast (int n, int steps, const unsigned *first, const int *end, unsigned *y)
{
  for (int step = 0; step < steps; step++) /* { dg-line recast } */
    for (int i = 0; i < n; i++)
      for (unsigned k = first[i]; (int)k < end[i]; k++)
        y[i] = 3 * y[i] + k;
}

/* Of two like gathers, a test bounds only one.  */
#define TWICE(name, term)                                                     \
  OPAQUE void name (int n, int steps, int *column, unsigned *x, unsigned *y)  \
  {                                                                           \
    for (int step = 0; step < steps; step++)                                  \
      {                                                                       \
        unsigned bits = 0;                                                    \
        for (int i = 0; i < n; i++)                                           \
          {                                                                   \
            int k = column[i];                                                \
            y[i] = term;                                                      \
          }                                                                   \
        for (int i = 0; i < n; i++)                                           \
          bits |= x[i] ^= y[i];                                               \
        if (!bits)                                                            \
          break;                                                              \
      }                                                                       \
  }

#define NEAR ((unsigned)k < 4 ? 3 * x[k] : 1)
#define ODD (k & 1 ? x[k] + 1 : 5)
TWICE (near_first, NEAR ^ ODD) /* { dg-line near_first } */
TWICE (odd_first, ODD - NEAR) /* { dg-line odd_first } */

HARNESS void
set_up (int trap)
{
  fill (x, sizeof x), fill (y, sizeof y), fill (value, sizeof value);
  for (int i = 0; i <= N; i++)
    start[i] = i ? start[i - 1] + random_bits () % 4 : 5;
  for (int k = 0; k < 4 * N; k++)
    column[k] = random_bits () % N;
  if (trap == 1) /* Rows that share elements, and one that runs backward.  */
    start[70] = start[20];
  if (trap == 2) /* A row before the first.  */
    start[70] = 1;
  if (trap == 3) /* A row after the last.  */
    start[70] = 4 * N;
  if (trap == 4) /* A column that no other access has.  */
    column[start[70]] = N;
  if (trap == 5) /* Rows that are all empty, but for one.  */
    memset (start, 0, sizeof start), start[9] = 7;
}

int
main (void)
{
  for (int trap = 0; trap < 6; trap++)
    {
      set_up (trap);
      usual (N, 3, start, column, value, x, y);
      wide (N, 3, start, column, value, x, y);
      closed (N, 3, start, column, value, x, y);
      usual (0, 3, NULL, NULL, NULL, NULL, NULL);
      usual (N, 2, start, column, value, x, x);
      receding (N, start, y);
      mix (x, sizeof x), mix (y, sizeof y);
    }
  for (int first = -3; first <= 5; first += 8)
    {
      set_up (0);
      start[70] = first;
      memcpy (column, start + 1, N * sizeof *start);
      column[69] = 5;
      recast (N, 2, (unsigned *)start, column, y);
      mix (y, sizeof y);
    }
  for (int far = 0; far < 2; far++)
    {
      set_up (0);
      column[9] = far ? N + 1 : 1;
      near_first (N, 2, column, x, y);
      odd_first (N, 2, column, x, y);
      mix (x, sizeof x);
    }
  return finish ();
}

/* { dg-optimized "grid over i; order step, k" "usual" { target *-*-* } usual } */
/* { dg-final { device-ran usual } } */
/* { dg-optimized "grid over i; order step, k" "wide" { target *-*-* } wide } */
/* { dg-final { device-ran wide } } */
/* { dg-optimized "grid over i; order step, k" "closed" { target *-*-* } closed } */
/* { dg-final { device-ran closed } } */
/* { dg-final { device-ran near_first } } */
/* { dg-final { device-refused near_first "special case" } } */
/* { dg-final { device-ran odd_first } } */
/* { dg-final { device-refused odd_first "special case" } } */
/* { dg-final { device-ran recast } } */
/* { dg-final { device-refused recast "special case" } } */
/* { dg-final { device-refused usual "special case" } } */
/* { dg-final { device-refused usual "arrays overlap" } } */
/* { dg-final { same-output-as-plain } } */

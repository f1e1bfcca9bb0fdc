/* A routine that GCC finds too large is inlined, if that lets threads share an
   outer loop.  Here the lines are columns, and all use one work array.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
/* { dg-additional-options "-fplugin-arg-polyopt-max-operations=1" } */
#include "harness.h"

enum
{
  N = 64,
  M = 4
};

double cells[N][N][M], line[N][M];

#define ROW(m)                                                                \
  to[m] = to[m] * 0.25 + (by[0] * (m + 1) - by[1] * 0.5) * 0.125              \
          + (by[2] * by[3] + m) / (2 + by[m] * by[m]) * 0.0625

void
relax (double *restrict to, const double *restrict by)
{
  ROW (0), ROW (1), ROW (2), ROW (3);
}

OPAQUE void
solve (int n)
{
  for (int j = 0; j < n; j++) /* { dg-line lines } */
    {
      for (int i = 0; i < n; i++)
        for (int m = 0; m < M; m++)
          line[i][m] = cells[i][j][m] * 0.5;
      for (int i = 1; i < n; i++)
        relax (line[i], line[i - 1]);
      for (int i = n - 2; i >= 0; i--)
        {
          relax (cells[i][j], cells[i + 1][j]);
          relax (cells[i][j], line[i]);
          cells[i][j][0] *= 0.5;
        }
    }
}

int
main (void)
{
  for (int round = 0; round < 20; round++)
    {
      fill_double (cells, sizeof cells);
      solve (N);
    }
  mix (cells, sizeof cells);
  mix (line, sizeof line);
  return finish ();
}

/* { dg-optimized "as they are written" "" { target *-*-* } lines } */
/* { dg-final { threads-ran lines } } */
/* { dg-final { same-output-as-plain } } */

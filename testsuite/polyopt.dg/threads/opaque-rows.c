/* The rows of a sparse matrix are shared as they are written, unless they may
   read what another has stored.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include "harness.h"

enum
{
  N = 4000,
  MOST = 40
};

int start[N + 1], column[N * MOST];
double entry[N * MOST], x[N], y[N];

OPAQUE int
multiply (int n, const int *start, const int *column, const double *entry,
          const double *x, double *restrict y)
{
  int i;
  for (i = 0; i < n; i++) /* { dg-line rows } */
    {
      double sum = 0;
      for (int k = start[i]; k < start[i + 1]; k++)
        sum += entry[k] * x[column[k]];
      y[i] = sum;
    }
  return i;
}

OPAQUE void
relax (int n, double *x)
{
  for (int i = 0; i < n; i++) /* { dg-line in_place } */
    {
      double sum = 0;
      for (int k = start[i]; k < start[i + 1]; k++)
        sum += entry[k] * x[column[k]];
      x[i] = sum / MOST;
    }
}

int
main (void)
{
  for (int i = 0; i < N; i++)
    start[i + 1] = start[i] + i * 7 % MOST;
  for (int k = 0; k < N * MOST; k++)
    column[k] = k * 31 % N;
  fill_double (entry, sizeof entry);
  fill_double (x, sizeof x);
  for (int round = 0; round < 40; round++)
    note (multiply (N - round, start, column, entry, x, y));
  relax (N, x);
  mix (x, sizeof x);
  mix (y, sizeof y);
  return finish ();
}

/* { dg-optimized "as they are written" "" { target *-*-* } rows } */
/* { dg-missed {\[trip-count\]} "" { target *-*-* } in_place } */
/* { dg-final { threads-ran rows } } */
/* { dg-final { same-output-as-plain } } */

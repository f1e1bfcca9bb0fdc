/* Accumulators, temporaries, and values that are used after the nest.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[40][40], x[40], y[40];

OPAQUE void
accumulator (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line accumulator } */
    {
      double sum = 0;
      for (int j = 0; j < n; j++)
        sum += a[j][i] * x[j];
      y[i] = sum;
    }
}

OPAQUE double
live_out (int n, int m)
{
  double last = -1, total = 0;
  int i, j = -7;
  for (i = 0; i < n; i++) /* { dg-line live_out } */
    for (j = 0; j < m; j++)
      {
        last = a[j][i] * 2;
        a[j][i] = last + 1;
        total += last;
      }
  return last + total + 100 * i + j;
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (x, sizeof x);
  fill_double (y, sizeof y);
  accumulator (37);
  mix (y, sizeof y);
  double results[] = { live_out (37, 31), live_out (37, 0), live_out (0, 31) };
  mix (results, sizeof results);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } accumulator } */
/* { dg-optimized "optimised" "" { target *-*-* } live_out } */
/* { dg-final { kernel-ran accumulator } } */
/* { dg-final { kernel-ran live_out } } */
/* { dg-final { same-output-as-plain } } */

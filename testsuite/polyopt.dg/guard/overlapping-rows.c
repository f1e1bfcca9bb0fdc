/* Two pointers of one table lead to the same row.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[40][40];

double *rows[40];

OPAQUE void
accumulate (int n, double **x)
{
  for (int j = 1; j < n; j++) /* { dg-line accumulate } */
    for (int i = 0; i < n; i++)
      x[i][j] += x[i][j - 1] * i;
}

HARNESS void
point (void)
{
  for (int i = 0; i < 40; i++)
    rows[i] = a[i];
}

int
main (void)
{
  fill_double (a, sizeof a);
  point ();
  accumulate (37, rows);
  rows[30] = a[3] + 1;
  accumulate (37, rows);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } accumulate } */
/* { dg-final { kernel-ran accumulate } } */
/* { dg-final { original-ran accumulate "overlap" } } */
/* { dg-final { same-output-as-plain } } */

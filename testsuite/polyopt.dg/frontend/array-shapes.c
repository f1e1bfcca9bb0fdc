/* Flat arrays of rank four, and variable-length arrays.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[2000], b[2000];

OPAQUE void
flat (int n, int c, int h, int w, double *x, const double *y)
{
  for (int i = 0; i < n; i++) /* { dg-line flat } */
    for (int k = 0; k < c; k++)
      for (int r = 0; r < h; r++)
        for (int s = 0; s < w; s++)
          x[((i * h + r) * w + s) * c + k] = y[((i * c + k) * h + r) * w + s];
}

OPAQUE void
variable (int n, int m, double x[n][m], double y[m][n])
{
  for (int i = 0; i < n; i++) /* { dg-line variable } */
    for (int j = 0; j < m; j++)
      x[i][j] += y[j][i];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  flat (3, 5, 7, 9, a, b);
  variable (31, 37, (void *)a, (void *)b);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } flat } */
/* { dg-optimized "optimised" "" { target *-*-* } variable } */
/* { dg-final { kernel-ran flat } } */
/* { dg-final { kernel-ran variable } } */
/* { dg-final { same-output-as-plain } } */

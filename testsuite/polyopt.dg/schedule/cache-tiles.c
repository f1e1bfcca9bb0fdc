/* Without vectors a transposition is tiled, since no order suits both
   arrays.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -fno-tree-vectorize" } */
#include "harness.h"

double a[90000], b[90000];

OPAQUE void
transpose (int n, int m, double *x, const double *y)
{
  for (int i = 0; i < n; i++) /* { dg-line transpose } */
    for (int j = 0; j < m; j++)
      x[j * n + i] = y[i * m + j];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  transpose (299, 271, a, b);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } transpose } */
/* { dg-final { kernel-ran transpose } } */
/* { dg-final { scan-dump ", tiles of" } } */
/* { dg-final { same-output-as-plain } } */

/* A product gets register tiles of vectors and packed operands.  The sizes
   leave every kind of edge.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[90000], b[90000], c[90000];

OPAQUE void
multiply (int n, int m, int l, double *z, const double *x, const double *y)
{
  for (int i = 0; i < n; i++) /* { dg-line multiply } */
    for (int j = 0; j < m; j++)
      for (int k = 0; k < l; k++)
        z[i * m + j] += x[i * l + k] * y[k * m + j];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  fill_double (c, sizeof c);
  multiply (1, 1, 1, c, a, b);
  multiply (48, 48, 3, c, a, b);
  multiply (5, 3, 0, c, a, b);
  multiply (131, 67, 599, c, a, b);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-optimized "register tiles" "" { target *-*-* } multiply } */
/* { dg-final { kernel-ran multiply } } */
/* { dg-final { scan-dump {register tile of S\d+: \d+ rows by \d+ vectors} } } */
/* { dg-final { scan-dump {load:f64x\d+} } } */
/* { dg-final { same-output-as-plain } } */

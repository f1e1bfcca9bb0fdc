/* Without vectors, several sums advance together, each in its own order.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -fno-tree-vectorize" } */
#include "harness.h"

double a[70][70], x[70], y[70];

OPAQUE void
multiply (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line multiply } */
    for (int j = 0; j < n; j++)
      y[i] += a[i][j] * x[j];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (x, sizeof x);
  fill_double (y, sizeof y);
  multiply (1);
  multiply (64);
  multiply (67);
  mix (y, sizeof y);
  return finish ();
}

/* { dg-optimized "unroll-and-jam" "" { target *-*-* } multiply } */
/* { dg-final { kernel-ran multiply } } */
/* { dg-final { scan-dump {, jams \d+} } } */
/* { dg-final { same-output-as-plain } } */

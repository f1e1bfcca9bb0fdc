/* Complex products, which call the library if they yield a NaN.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double _Complex a[20][20], b[20][20], c[20][20];

OPAQUE void
multiply (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line multiply } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  multiply (19);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } multiply } */
/* { dg-final { kernel-ran multiply } } */
/* { dg-final { same-output-as-plain } } */

/* An operand that is strided along the lanes is copied first, by a
   statement in the tree.  The sum is in a scalar.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

float a[70][70], b[70][70], c[70][70];

OPAQUE void
multiply (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line multiply } */
    for (int j = 0; j < n; j++)
      {
        float sum = 0;
        for (int k = 0; k < n; k++)
          sum += a[i][k] * b[j][k];
        c[i][j] = sum;
      }
}

int
main (void)
{
  fill_float (a, sizeof a);
  fill_float (b, sizeof b);
  fill_float (c, sizeof c);
  multiply (67);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-optimized "register tiles" "" { target *-*-* } multiply } */
/* { dg-final { kernel-ran multiply } } */
/* { dg-final { scan-dump "extension:" } } */
/* { dg-final { same-output-as-plain } } */

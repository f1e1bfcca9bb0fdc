/* A call of a pure function.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[40][40], weights[4];

__attribute__ ((pure, noipa)) double
weight (int k)
{
  return weights[k & 3];
}

OPAQUE void
with_pure (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line with_pure } */
    for (int j = 0; j < n; j++)
      a[j][i] *= weight (i + j);
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (weights, sizeof weights);
  with_pure (37);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } with_pure } */
/* { dg-final { kernel-ran with_pure } } */
/* { dg-final { same-output-as-plain } } */

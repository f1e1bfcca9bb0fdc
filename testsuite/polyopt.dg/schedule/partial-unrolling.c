/* A long recurrence with a small body is unrolled in part.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[70];

OPAQUE void
prefix_sums (int n)
{
  for (int i = 1; i < n; i++) /* { dg-line prefix_sums } */
    a[i] += a[i - 1];
}

int
main (void)
{
  fill_double (a, sizeof a);
  prefix_sums (2);
  prefix_sums (67);
  prefix_sums (68);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } prefix_sums } */
/* { dg-final { kernel-ran prefix_sums } } */
/* { dg-final { scan-dump {(?n)^ *for .* unroll \d+} } } */
/* { dg-final { same-output-as-plain } } */

/* A short recurrence leaves no loop in the kernel.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[9];

OPAQUE void
prefix_sums (void)
{
  for (int tap = 1; tap < 9; tap++) /* { dg-line prefix_sums } */
    a[tap] += a[tap - 1];
}

int
main (void)
{
  fill_double (a, sizeof a);
  prefix_sums ();
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } prefix_sums } */
/* { dg-final { kernel-ran prefix_sums } } */
/* { dg-final { scan-dump {(?n)loop tap.*unrolled 8} } } */
/* { dg-final { scan-dump-not {(?n)^ *(for .* to |parallel )} } } */
/* { dg-final { same-output-as-plain } } */

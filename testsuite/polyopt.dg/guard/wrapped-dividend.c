/* The model expands (x - z) * y, and the products must not wrap if it divides
   each by itself.  */

/* { dg-do run { target lp64 } } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[10000], b[300];

OPAQUE void
gather (long n, long x, long z, long y, long s)
{
  for (long i = 0; i < n; i++) /* { dg-line nest } */
    for (long j = 0; j < n; j++)
      a[j * n + i] += b[(i * s + (x - z) * y) / s + j];
}

int
main (void)
{
  fill_double (b, sizeof b);
  gather (100, 7, 5, 32, 32);
  gather (100, (1L << 58) + 1, (1L << 58) - 1, 32, 32);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { original-ran nest wrap } } */
/* { dg-final { same-output-as-plain } } */

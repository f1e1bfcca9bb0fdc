/* A size too large for the guard's arithmetic leaves the work to the
   original.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[40][40];

OPAQUE void
scale (long first, long end)
{
  for (long i = first; i < end; i++) /* { dg-line scale } */
    for (int j = 0; j < 40; j++)
      a[j][i - first] *= 3;
}

int
main (void)
{
  fill_double (a, sizeof a);
  scale (5, 42);
  scale (INT64_MAX - 37, INT64_MAX);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } scale } */
/* { dg-final { kernel-ran scale } } */
/* { dg-final { original-ran scale "out of range" } } */
/* { dg-final { same-output-as-plain } } */

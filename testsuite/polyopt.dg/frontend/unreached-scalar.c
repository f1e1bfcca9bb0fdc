/* The model finds that the second inner loop never runs, but a choice still
   mentions its scalar, which then has no element in use.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

unsigned a[40][40], b[40];

OPAQUE void
sums (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    {
      unsigned sum = 1;
      for (int j = 0; j < n; j++)
        a[j][i] += 3;
      if (2 * i > n + i)
        for (int j = 0; j < n; j++)
          sum = sum * 3 + a[j][i];
      b[i] = sum;
    }
}

int
main (void)
{
  fill (a, sizeof a);
  sums (37);
  mix (a, sizeof a);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } nest } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

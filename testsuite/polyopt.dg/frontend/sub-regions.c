/* The nests on either side of a call that cannot be modelled are regions
   of their own.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[40][40], b[40][40];

OPAQUE void
sweeps (int steps, int n)
{
  for (int t = 0; t < steps; t++) /* { dg-missed {\[call\]} } */
    {
      for (int i = 0; i < n; i++) /* { dg-line sweeps_2 } */
        for (int j = 0; j < n; j++)
          a[j][i] += b[j][i];
      note (t);
      for (int i = 0; i < n; i++) /* { dg-line sweeps_3 } */
        for (int j = 0; j < n; j++)
          b[j][i] -= a[i][j];
    }
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  sweeps (3, 37);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } sweeps_2 } */
/* { dg-optimized "optimised" "" { target *-*-* } sweeps_3 } */
/* { dg-final { kernel-ran sweeps_2 } } */
/* { dg-final { kernel-ran sweeps_3 } } */
/* { dg-final { same-output-as-plain } } */

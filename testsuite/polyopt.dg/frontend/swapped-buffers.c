/* Two buffers that change places at each time step.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[100], b[100];

OPAQUE double *
diffuse (int steps, int n, double *from, double *to)
{
  for (int t = 0; t < steps; t++) /* { dg-line diffuse } */
    {
      for (int i = 1; i < n - 1; i++)
        to[i] = (from[i - 1] + from[i + 1]) / 2;
      double *old = from;
      from = to;
      to = old;
    }
  return from;
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  note (diffuse (7, 99, a, b) == a);
  note (diffuse (8, 99, a, b) == a);
  mix (a, sizeof a);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } diffuse } */
/* { dg-final { kernel-ran diffuse } } */
/* { dg-final { same-output-as-plain } } */

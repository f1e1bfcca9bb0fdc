/* PR 107254: one of a sum and a difference is used after the loop.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double pairs[16][16][2], last[16];

OPAQUE void
rotate (int n, double c, double s)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    {
      double x = 0;
      for (int j = 0; j < n; j++)
        {
          double *p = pairs[i][j];
          x = c * p[0] + s * p[1];
          p[1] = c * p[1] - s * p[0];
          p[0] = x;
        }
      last[i] = x;
    }
}

int
main (void)
{
  fill_double (pairs, sizeof pairs);
  rotate (16, 0.6, 0.8);
  mix (pairs, sizeof pairs);
  mix (last, sizeof last);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

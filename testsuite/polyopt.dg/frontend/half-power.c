/* Without errno, the vectoriser takes pow (x, 0.5) for a square root, which
   differs for -0 and in rounding.  A kernel must not.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -fno-math-errno -lm" } */
#include <math.h>
#include "harness.h"

double a[40][40], b[40][40];

OPAQUE void
roots (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      b[j][i] = pow (a[j][i], 0.5);
}

int
main (void)
{
  a[3][2] = -0.0;
  a[5][4] = -INFINITY;
  roots (37);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } nest } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

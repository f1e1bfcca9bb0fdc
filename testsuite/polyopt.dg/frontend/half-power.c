/* Without errno, the vectoriser takes pow (x, 0.5) for a square root, which
   differs for -0 and in rounding.  A kernel must not.  Newer GCCs do so to the
   source, so the test asks libm.  */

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
  volatile double half = 0.5;
  for (int i = 0; i < 40 * 40; i++)
    {
      double right = pow (a[i / 40][i % 40], half);
      if (__builtin_memcmp (&right, &b[i / 40][i % 40], sizeof right))
        return 1;
    }
}

/* { dg-optimized "optimised" "" { target *-*-* } nest } */
/* { dg-final { kernel-ran nest } } */

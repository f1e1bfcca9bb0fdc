/* Where strides say nothing, the tiles of a solve have their lanes across the
   right-hand sides, as its panels do.  */

/* { dg-do run } */
/* { dg-require-effective-target avx2 } */
/* { dg-additional-options "-mavx2 -fplugin-arg-polyopt-force" } */
#include "harness.h"

enum
{
  N = 70
};

double l[N][N], b[2 * N * N];

OPAQUE void
solve (long n, long pitch, long step, double *x)
{
  for (long side = 0; side < n; side++) /* { dg-line nest } */
    for (long i = 0; i < n; i++)
      {
        double rest = x[i * pitch + side * step];
        for (long k = 0; k < i; k++)
          rest -= l[i][k] * x[k * pitch + side * step];
        x[i * pitch + side * step] = rest / 16;
      }
}

int
main (void)
{
  fill_double (l, sizeof l);
  fill_double (b, sizeof b);
  solve (N, N, 1, b);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-optimized "register tiles.*vectors along side" "" { target *-*-* } nest } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

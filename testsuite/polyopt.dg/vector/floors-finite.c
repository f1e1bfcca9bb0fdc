/* A partial register tile is padded with NaNs.  Where GCC assumes that there
   are none, a ceil in its update must still raise no flag.  */
/* { dg-do run } */
/* { dg-require-effective-target avx2 } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -ffinite-math-only -mavx2 -mtune=generic" } */
#include "lanes.h"

OPAQUE void
product (int n, float *c, const float *a, const float *b)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * n + j] = ceilf (c[i * n + j] + a[i * n + k] * b[k * n + j]);
}

int
main (void)
{
  ARRAY (float, a, N * N, fill_float);
  ARRAY (float, b, N * N, fill_float);
  ARRAY (float, c, N * N, fill_float);
  TRY (product (N, c, a, b), c, N * N);
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

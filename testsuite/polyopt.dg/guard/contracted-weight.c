/* A position gives both an index and a weight.  GCC may fuse its product or
   not, but the two must come from one rounding.  */

/* { dg-do run } */
/* { dg-require-effective-target fma } */
/* { dg-require-effective-target avx2 } */
/* { dg-options "-O2 -mavx2 -mfma -ffp-contract=fast -fno-trapping-math" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

float ramp[64], result[64][32], products[64];

OPAQUE void
interpolate (int n, int m, float scale, float shift, float *restrict out,
             const float *restrict in, float *restrict kept)
{
  for (int j = 0; j < m; j++) /* { dg-line nest } */
    {
      float p = j * scale, position = p + shift;
      int k = position;
      float weight = position - k;
      kept[j] = p;
      for (int i = 0; i < n; i++)
        out[j * n + i] = in[k] * (1 - weight) + in[k + 1] * weight;
    }
}

int
main (void)
{
  for (int k = 0; k < 64; k++)
    ramp[k] = k;
  for (int m = 20; m < 60; m++)
    for (int length = 3; length < 60; length++)
      {
        float scale = (length + 0.7f) / (m - 1);
        interpolate (32, m, scale, 0.3f, *result, ramp, products);
        for (int j = 0; j < m; j++)
          if (__builtin_fabs (result[j][0] - (j * scale + 0.3)) > 0.1)
            abort ();
      }
  return 0;
}

/* { dg-final { kernel-ran nest } } */

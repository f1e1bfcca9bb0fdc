/* Beside two doubles, two floats fill half of a register.  The other half
   raises no flag.  */
/* { dg-do run } */
/* { dg-require-effective-target avx2 } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-O3 -mavx2 -mtune=znver1" } */
#include "lanes.h"

OPAQUE void
half_full (int n, int m, double *y, const float *a, const float *b, float z,
           float u)
{
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } } */
    {
      double s = 0;
      for (int j = 0; j < 20; j++)
        {
          float x = a[i * m + j], w = b[i * m + j];
          s += x / w + z / w + u * x;
          if (x <= w)
            {
              float q = x / (w * w + 1) - z;
              if (q < u)
                s += sqrtf (w - x) / (q - u);
              else
                s -= (int)q;
            }
          else if (!(x < 3))
            s += (float)s / x;
        }
      y[i] = s;
    }
}

int
main (void)
{
  ARRAY (float, a, 2 * N * M, fill_float);
  ARRAY (float, b, N * M, fill_float);
  ARRAY (double, y, N, fill_double);
  TRY (half_full (N, M, y, a, b, 3, 0), y, N);
}

/* { dg-final { same-output-as-plain } } */

/* GCC may fuse the product in an index for the guard, and not for the kernel,
   where it has another use.  Either rounding is right, but a load that reaches
   the output must see what has been stored.  */

/* { dg-do run } */
/* { dg-require-effective-target fma } */
/* { dg-require-effective-target avx2 } */
/* { dg-options "-O2 -mavx2 -mfma -ffp-contract=fast" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

int pool[1100];

OPAQUE void
summed (int n, int m, float scale, float shift, int *out, const int *in)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      {
        float p = j * scale;
        out[(m - 1 - j) * n + i] = in[(int)(p + shift)] + (p < 0) + 1;
      }
}

OPAQUE void
scaled (int n, int m, float scale, int *out, const int *in)
{
  for (int i = 0; i < n; i++) /* { dg-line scaled } */
    for (int j = 0; j < m; j++)
      out[j * n + i] = in[(int)(j * scale)];
}

int
main (void)
{
  for (int m = 9; m < 60; m++)
    for (int length = 3; length < 60; length++)
      {
        memset (pool, 0, sizeof pool);
        pool[length - 1] = 100;
        summed (16, m, (length + 0.7f) / (m - 1), -0.7f, pool + length, pool);
        if (pool[length + 15] == 1)
          abort ();
      }
  scaled (16, 50, 0.5f, pool + 100, pool);
  return 0;
}

/* { dg-final { kernel-ran scaled } } */

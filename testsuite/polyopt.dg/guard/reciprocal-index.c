/* GCC may divide in an index for the guard, and multiply by the reciprocal in
   the kernel.  Either rounding is right, but a load that reaches the output
   must see what has been stored.  */

/* { dg-do run } */
/* { dg-additional-options "-freciprocal-math -fplugin-arg-polyopt-force" } */
#include "harness.h"

int pool[1100];

OPAQUE void
divided (int n, int m, float size, int *out, const int *in)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      out[(m - 1 - j) * n + i] = in[(int)(j / size)] + 1 + (i / size > 1000)
                                 + ((i + j) / size > 1000);
}

int
main (void)
{
  for (int m = 9; m < 60; m++)
    for (int length = 3; length < 60; length++)
      {
        memset (pool, 0, sizeof pool);
        pool[length - 1] = 100;
        divided (16, m, (float)(m - 1) / length, pool + length, pool);
        if (pool[length + 15] == 1)
          abort ();
      }
  return 0;
}

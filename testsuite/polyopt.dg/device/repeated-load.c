/* One load may be in several arms of a choice, some of which are never taken.
   A buffer has other strides than its array, so all need the same subscripts.
 */

/* { dg-do run { target opencl } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=opencl" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

#define N 70

unsigned x[N * N], y[N * N];

OPAQUE void
padded (int n, int width, unsigned *y, unsigned *x)
{
  for (int i = 0; i < n; i++) /* { dg-line padded } */
    for (int j = 0; j < n; j++)
      {
        unsigned sum = 0;
        for (int a = 0; a < 5; a++)
          for (int b = 0; b < 5; b++)
            if (i + a - 2 >= 0 && i + a - 2 < n && j + b - 2 >= 0
                && j + b - 2 < n)
              sum += x[(i + a - 2) * width + j + b - 2] * (a + b);
        y[i * width + j] = sum;
      }
}

int
main (void)
{
  fill (x, sizeof x);
  padded (37, N, y, x);
  mix (y, sizeof y);
  return finish ();
}

/* { dg-final { device-ran padded } } */
/* { dg-final { same-output-as-plain } } */

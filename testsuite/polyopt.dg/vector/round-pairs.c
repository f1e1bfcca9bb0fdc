/* Pairs of floats are rounded, though GCC can round neither those nor one.  */
/* { dg-do run } */
/* { dg-require-effective-target avx } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -msse4.1 -mno-avx" } */
/* { dg-additional-options "-fplugin-arg-polyopt-no-dispatch" } */
/* { dg-additional-options "-ffast-math -frounding-math" } */
#include "lanes.h"

float a[N][3], b[N][3], y[3];

OPAQUE void
sums (int n)
{
  for (int j = 0; j < 3; j++) /* { dg-final { kernel-ran . } } */
    {
      float sum = 0;
      for (int i = 0; i < n; i++)
        sum += roundf (a[i][j]) + fminf (b[i][j], a[i][j]) + floorf (b[i][j]);
      y[j] = sum;
    }
}

int
main (void)
{
  for (int i = 0; i < 3 * N; i++)
    a[i / 3][i % 3] = i - 9.25f, b[i / 3][i % 3] = i % 7;
  sums (N);
  mix (y, sizeof y);
  return finish ();
}

/* { dg-final { scan-dump {call:f32(x2)?@roundf} } } */
/* { dg-final { same-output-as-plain } } */

/* GCC's own `round' of vectors is wrong unless sums round to the nearest.  */
/* { dg-do run } */
/* { dg-require-effective-target avx2 } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -mavx2" } */
/* { dg-additional-options "-frounding-math -fno-trapping-math" } */
#include "lanes.h"

float a[N], y[N];

OPAQUE void
rounds (int n)
{
  for (int i = 0; i < n; i++) /* { dg-final { kernel-ran . } } */
    y[i] = roundf (a[i]) + fminf (a[i], 1);
}

int
main (void)
{
  for (int i = 0; i < N; i++)
    a[i] = i - 9.5f;
  fesetround (FE_DOWNWARD);
  rounds (N);
  mix (y, sizeof y);
  return finish ();
}

/* { dg-final { same-output-as-plain } } */

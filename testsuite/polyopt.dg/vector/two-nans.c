/* The maximum of two NaNs is quiet, whichever of them signals.  */
/* { dg-do run } */
/* { dg-require-effective-target sse2 } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "lanes.h"

double a[N], b[N], y[N];

OPAQUE void
clamps (int n)
{
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } } */
    y[i] = fmin (fmax (a[i], b[i]), 3);
}

int
main (void)
{
  for (int i = 0; i < N; i++)
    {
      a[i] = i & 1 ? __builtin_nans ("") : NAN;
      b[i] = i & 2 ? __builtin_nans ("") : NAN;
    }
  TRY (clamps (N), y, N);
}

/* { dg-final { same-output-as-plain } } */

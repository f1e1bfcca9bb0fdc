/* Square roots in vectors, and other calls lane by lane.  Only active lanes
   set errno.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "lanes.h"

OPAQUE void
roots (int n, int m, float *y, const float *a, float least)
{
  for (int j = 0; j < m; j++) /* { dg-final { lanes-ran . } } */
    for (int i = 0; i < n; i++)
      y[j * n + i] = a[j * n + i] > least ? sqrtf (a[j * n + i]) : 0;
}

OPAQUE void
norms (int n, int m, double *y, const double *a, double bias)
{
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } } */
    {
      double s = 0;
      for (int j = 0; j < m; j++)
        s = fma (a[i * m + j], a[i * m + j], copysign (s, 1 + j));
      y[i] = sqrt (s + bias);
    }
}

OPAQUE void
powers (int n, int m, double *y, const double *a, double most)
{
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } } */
    {
      double s = 0;
      for (int j = 0; j < m; j++)
        s = s / 3 + a[i * m + j] / (2 + s * s);
      y[i] = fabs (s) < most ? exp (s) : fmax (floor (s), 0);
    }
}

int
main (void)
{
  ARRAY (float, a, N * M, fill_float);
  ARRAY (float, b, N * M, fill_float);
  ARRAY (double, d, N * M, fill_double);
  ARRAY (double, y, N, fill_double);
  TRY (roots (N, M, b, a, 0), b, N * M);
  TRY (roots (N, M, b, a, -1e9), b, 0);
  TRY (norms (N, M, y, d, 0), y, N);
  TRY (norms (N, M, y, d, -1e30), y, 0);
  TRY (powers (N, M, y, d, 100), y, N);
  TRY (powers (N, M, y, d, 1e30), y, N);
}

/* { dg-final { same-output-as-plain } } */

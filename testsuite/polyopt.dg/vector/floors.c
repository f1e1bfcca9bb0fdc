/* The functions that are composed of several vector instructions have the
   library's bits and flags, in each rounding mode.  */
/* { dg-do run } */
/* { dg-require-effective-target avx2 } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -mavx2 -mtune=generic" } */
#include "lanes.h"

OPAQUE void
floors (int n, int m, float *y, const float *a)
{
  for (int j = 0; j < m; j++) /* { dg-final { lanes-ran . } } */
    for (int i = 0; i < n; i++)
      y[j * n + i] = floorf (a[j * n + i]);
}

OPAQUE void
ceilings (int n, int m, double *y, const float *a)
{
  for (int j = 0; j < m; j++) /* { dg-final { lanes-ran . } } */
    for (int i = 0; i < n; i++)
      y[j * n + i] = ceil (a[j * n + i] * 0.5);
}

OPAQUE void
truncations (int n, int m, float *y, const float *a)
{
  for (int j = 0; j < m; j++) /* { dg-final { lanes-ran . } } */
    for (int i = 0; i < n; i++)
      y[j * n + i] = truncf (a[j * n + i]);
}

OPAQUE void
roundings (int n, int m, float *y, const float *a)
{
  for (int j = 0; j < m; j++) /* { dg-final { lanes-ran . } } */
    for (int i = 0; i < n; i++)
      y[j * n + i] = roundf (a[j * n + i]);
}

OPAQUE void
clamps (int n, int m, float *y, const float *a)
{
  for (int j = 0; j < m; j++) /* { dg-final { lanes-ran . } } */
    for (int i = 0; i < n; i++)
      y[j * n + i] = fminf (fmaxf (a[j * n + i], -0.6f), a[j * n + n - 1 - i]);
}

int
main (void)
{
  static const float edges[] = { 0, 1e-40f, 0.3, 0.49999997f, 0.5, 0.7, 1, 1.5,
                                 2.5, 8388607.5f, 1e30f, INFINITY, NAN };
  static const int modes[]
      = { FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO, FE_TONEAREST };
  ARRAY (float, a, N * M, fill_float);
  ARRAY (float, f, N * M, fill_float);
  ARRAY (double, d, N * M, fill_double);
  for (unsigned k = 0; k < sizeof edges / sizeof *edges; k++)
    a[2 * k] = edges[k], a[2 * k + 1] = -edges[k];
  for (int k = 0; k < 4; k++)
    {
      fesetround (modes[k]);
      TRY (floors (N, M, f, a), f, N * M);
      TRY (truncations (N, M, f, a), f, N * M);
      TRY (roundings (N, M, f, a), f, N * M);
      TRY (clamps (N, M, f, a), f, N * M);
      TRY (ceilings (N, M, d, a), d, N * M);
    }
}

/* { dg-final { scan-dump {call:f32x8@floorf} } } */
/* { dg-final { scan-dump {call:f64x4@ceil} } } */
/* { dg-final { scan-dump {call:f32x8@roundf} } } */
/* { dg-final { scan-dump {call:f32x8@fminf} } } */
/* { dg-final { same-output-as-plain } } */

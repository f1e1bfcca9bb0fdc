/* Idle lanes do not fault, store, raise a flag or overflow.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "lanes.h"

/* FROM and TO end before the last rows, which are never live.  */
OPAQUE void
short_arrays (int n, int m, float *to, const float *from, const int *live)
{
  for (int j = 0; j < m; j++) /* { dg-final { lanes-ran . } } */
    for (int i = 0; i < n; i++)
      if (live[i] > 0)
        to[i] = to[i] / 3 + from[i] * j;
}

/* The subscripts, divisors and operands of idle lanes are all bad.  */
OPAQUE void
bad_operands (int n, int m, double *y, const uint8_t *at, const double *table,
              const double *x)
{
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } { target x86_64-*-* } } */
    {
      double s = 1;
      for (int j = 0; j < m; j++)
        {
          int k = at[i * m + j];
          double v = x[i * m + j];
          if (k > 0 && k < 9)
            s = s / 2 + table[k] / k + 1000 / k + (int)v + (float)v;
          else if (k == 9 && v < 5)
            s = v * s;
        }
      y[i] = s;
    }
}

/* X has signalling NaNs where it is only moved.  */
OPAQUE void
poisoned (int n, int m, double *y, double *x, const int *live)
{
  for (int j = 0; j < m; j++) /* { dg-final { lanes-ran . } } */
    for (int i = 0; i < n; i++)
      {
        double v = x[i];
        x[i] = live[i] <= 0 ? v : v == 2 ? 1 : v + y[i] / 3;
      }
}

/* The product would overflow in the rounds that have no live lane.  */
OPAQUE void
late_overflow (int m, float y[][32], const int live[][32])
{
  for (int j = 1; j < m; j++) /* { dg-final { lanes-ran . } } */
    for (int i = 0; i < 32; i++)
      {
        y[j][i] = y[j - 1][i] / 3;
        if (live[j][i] > 0)
          y[j][i] += sqrtf (j * 1000000000 ^ live[j][i]);
      }
}

/* The choices keep NaNs and the signs of zeros.  */
OPAQUE void
extremes (int n, int m, float *y, const float *a)
{
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } } */
    {
      float low = a[i * m], high = low;
      for (int j = 1; j < m; j++)
        {
          low = a[i * m + j] < low ? a[i * m + j] : low;
          high = high >= a[i * m + j] ? high : a[i * m + j];
        }
      y[2 * i] = low;
      y[2 * i + 1] = high;
    }
}

HARNESS void
spoil (double *x, uint8_t *at, double *v, int *live)
{
  for (int i = 0; i < N * M; i++)
    {
      at[i] %= 12;
      if (at[i] == 0 || at[i] > 9)
        x[i] = i % 3 ? 1e300 : NAN;
    }
  for (int i = 0; i < N; i++)
    if (i >= N - 6 || live[i] <= 0)
      v[i] = __builtin_nans (""), live[i] = 0;
}

HARNESS void
fill_special (float *a, size_t bytes)
{
  for (size_t i = 0; i < bytes / sizeof *a; i++)
    a[i] = (float[]){ 0.0, -0.0, 0.0, -0.0, NAN }[random_bits () % 5];
}

int
main (void)
{
  ARRAY (float, to, N - 6, fill_float);
  ARRAY (float, from, N - 6, fill_float);
  ARRAY (int, live, N, fill_int);
  ARRAY (uint8_t, at, N * M, fill);
  ARRAY (double, x, N * M, fill_double);
  ARRAY (double, v, N, fill_double);
  ARRAY (double, y, N, fill_double);
  ARRAY (double, table, 9, fill_double);
  ARRAY (float, special, N * M, fill_special);
  ARRAY (float, rounds, M * 32, fill_float);
  static int early[M][32] = { [1] = { 1, 0, 2 }, [2] = { 0, 3 } };
  spoil (x, at, v, live);
  TRY (short_arrays (N, M, to, from, live), to, N - 6);
  TRY (bad_operands (N, M, y, at, table, x), y, N);
  TRY (poisoned (N, M, y, v, live), v, N);
  TRY (late_overflow (M, (float (*)[32])rounds, early), rounds, M * 32);
  TRY (extremes (N, M, rounds, special), rounds, 2 * N);
}

/* { dg-final { same-output-as-plain } } */

/* Lanes across rows, each of which has a recurrence of its own.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "lanes.h"

OPAQUE void
row_sums (int n, int m, float *y, const float *a, const float *x)
{
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } } */
    {
      float s = 0;
      for (int j = 0; j < m; j++)
        s += a[i * m + j] * x[j];
      y[i] = s;
    }
}

OPAQUE void
filter_backward (int n, int m, double *a)
{
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } } */
    for (int j = m - 2; j >= 0; j--)
      a[i * m + j] = a[i * m + j] / 3 + 0.5 * a[i * m + j + 1];
}

OPAQUE void
smooth_bytes (int n, int m, uint8_t *a)
{
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } } */
    for (int j = 1; j < m; j++)
      a[i * m + j] = (3 * a[i * m + j - 1] + a[i * m + j]) / 5;
}

/* K has another value in each of the steps that share a transposition.  */
OPAQUE void
shifted_terms (int n, int m, float *y, float *a, const float *b, int *by)
{
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } { target x86_64-*-* } } */
    {
      float s = 0;
      for (int j = 0; j < m; j++)
        {
          int k = by[i * m + j] & 7;
          by[i * m + j] = j;
          s = s / 3 + b[k] * b[k + 1] + a[i * m + j];
        }
      y[i] = s;
    }
}

/* LAST is set in one place, and lives from one step to the next.  */
OPAQUE void
last_positive (int n, int m, float *y, const float *a)
{
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } } */
    {
      float last, s = 0;
      int found = 0;
      for (int j = 0; j < m; j++)
        {
          s = s / 3 + a[i * m + j];
          if (s > 0)
            last = s / 7, found = 1;
        }
      if (found)
        y[i] = last;
    }
}

int
main (void)
{
  ARRAY (float, a, N * M, fill_float);
  ARRAY (float, x, M, fill_float);
  ARRAY (float, y, N, fill_float);
  ARRAY (double, d, N * M, fill_double);
  ARRAY (uint8_t, bytes, N * M, fill);
  ARRAY (int, by, N * M, fill_int);
  TRY (row_sums (N, M, y, a, x), y, N);
  TRY (filter_backward (N, M, d), d, N * M);
  TRY (smooth_bytes (N, M, bytes), bytes, N * M);
  TRY (last_positive (N, M, y, a), y, N);
  TRY (shifted_terms (N, M, y, a, x + M - 9, by), y, N);
}

/* { dg-final { same-output-as-plain } } */

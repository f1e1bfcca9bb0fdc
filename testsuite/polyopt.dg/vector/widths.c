/* Values of many widths in one loop.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "lanes.h"

#include <stdbool.h>

OPAQUE void
to_reals (int n, int m, double *y, const int8_t *a, const uint16_t *b,
          const uint32_t *c, const uint64_t *d)
{
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } } */
    {
      double s = 0;
      for (int j = 0; j < m; j++)
        {
          int at = i * m + j;
          s = s / 3 + (float)a[at] * b[at] + (float)c[at]
              + (double)c[at] / (float)d[at] + (float)((int64_t)d[at] >> 40);
        }
      y[i] = s;
    }
}

OPAQUE void
to_integers (int n, int m, uint64_t *y, const float *a)
{
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } } */
    {
      uint64_t s = 0;
      for (int j = 0; j < m; j++)
        {
          float x = fabsf (a[j * n + i]);
          s = s * 3 + (uint64_t)(x * 1e9) + (int64_t)-x;
          if (x < 200)
            s += (uint8_t)x + (int16_t)(-100.0 * x) + (uint32_t)(x * 2e7f);
        }
      y[i] = s;
    }
}

OPAQUE void
truths (int n, int m, bool *y, const int8_t *a, const float *b,
        const uint32_t *c)
{
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } } */
    {
      bool odd = y[i];
      for (int j = 0; j < m; j++)
        {
          bool p = a[j * n + i] < 0, q = b[j * n + i] > 0;
          odd ^= (p == q) | (p < (c[j * n + i] % 3 == 0));
          odd = odd != (i < j);
        }
      y[i] = odd;
    }
}

OPAQUE void
shifts (int n, int m, uint16_t *y, const int8_t *a, const uint32_t *c)
{
  for (int i = n - 1; i >= 0; i--) /* { dg-final { lanes-ran . } } */
    {
      uint16_t s = i;
      for (int j = 0; j < m; j++)
        {
          int by = a[j * n + n - 1 - i];
          uint32_t x = c[j * n + i];
          s = s * 5 + (by >= 0 && by < 32 ? x >> by : x << 3 | x >> 29)
              + abs (by) / 7 + by % 5 + (by >> (x & 7));
        }
      y[i] = s;
    }
}

int
main (void)
{
  ARRAY (int8_t, a, N * M, fill);
  ARRAY (uint16_t, b, N * M, fill);
  ARRAY (uint32_t, c, N * M, fill);
  ARRAY (uint64_t, d, N * M, fill);
  ARRAY (float, f, N * M, fill_float);
  ARRAY (double, y, N, fill_double);
  static bool odd[N];
  TRY (to_reals (N, M, y, a, b, c, d), y, N);
  TRY (to_integers (N, M, d, f), d, N);
  TRY (truths (N, M, odd, a, f, c), odd, N);
  TRY (shifts (N, M, b, a, c), b, N);
}

/* { dg-final { same-output-as-plain } } */

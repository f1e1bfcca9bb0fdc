/* Dot products of narrow integers take whole vectors along each lane's row.
   The rows may end anywhere, and the sums may wrap.  */
/* { dg-do run } */
/* { dg-require-effective-target sse2 } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -mtune=generic" } */
#include "lanes.h"

#define ROWS(name, A, X, SUM)                                                 \
  OPAQUE void name (int n, int m, SUM *y, const A *a, const X *x)             \
  {                                                                           \
    for (int i = 0; i < n; i++)                                               \
      for (int j = 0; j < m; j++)                                             \
        y[i] += (SUM)a[i * m + j] * x[j];                                     \
  }

ROWS (mixed, int8_t, uint8_t, int)        /* { dg-final { lanes-ran . } } */
ROWS (shorts, int16_t, int16_t, unsigned) /* { dg-final { lanes-ran . } } */

/* These factors do not fit 16 bits with a sign.  */
ROWS (naturals, uint16_t, int8_t, unsigned)

OPAQUE void
groups (int n, int m, int size, float *y, const int8_t *a, const int8_t *x,
        const float *scale)
{
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } } */
    {
      float total = 0;
      for (int g = 0; g < m; g++)
        {
          int sum = g;
          for (int j = 0; j < size; j++)
            sum += a[(i * m + g) * size + j] * x[g * size + j];
          total = total / 2 + sum / scale[g];
        }
      y[i] = total;
    }
}

int
main (void)
{
  ARRAY (unsigned, y, N, fill_int);
  ARRAY (float, f, N, fill_float);
  ARRAY (float, scale, 2, fill_float);
  for (int m = 2; m < 70; m += 6)
    {
      ARRAY (int8_t, a, N * m, fill);
      ARRAY (int8_t, x, m, fill);
      ARRAY (int16_t, b, N * m, fill);
      ARRAY (int16_t, z, m, fill);
      b[0] = b[1] = z[0] = z[1] = INT16_MIN;
      fill_int (y, N * sizeof *y);
      TRY (mixed (N, m, (int *)y, a, (uint8_t *)x), y, N);
      TRY (shorts (N, m, y, b, z), y, N);
      TRY (naturals (N, m, y, (uint16_t *)b, x), y, N);
      TRY (groups (N, 2, m / 2, f, a, x, scale), f, N);
    }
}

/* { dg-final { scan-dump {(?n)dot:i32x.*load:u8x} } } */
/* { dg-final { scan-dump {(?n)dot:i32x.*load:i16x} } } */
/* { dg-final { scan-dump-not {(?n)dot:i32x.*load:u16x} } } */
/* { dg-final { same-output-as-plain } } */

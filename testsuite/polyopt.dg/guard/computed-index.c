/* A load at an index that the nest computes is bounded by clamps, tests, masks
   or the size of its array.  A store within those bounds runs the original. */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

enum
{
  N = 12
};

float place[N * N], pool[1000], curve[400];

OPAQUE void
clamped (int n, int top, const float *p, const float *t, float *out)
{
  for (int i = 0; i < n; i++) /* { dg-line clamped } */
    for (int j = 0; j < n; j++)
      {
        int k = (int)p[j * n + i];
        k = k < 0 ? 0 : k > top ? top : k;
        out[j * n + i] = t[k] + 1;
        out[(j + n) * n + i] = t[k + 1] + 2;
      }
}

OPAQUE void
tested (int n, int top, const float *p, const float *t, float *out)
{
  for (int i = 0; i < n; i++) /* { dg-line tested } */
    for (int j = 0; j < n; j++)
      {
        int k = (int)p[j * n + i];
        if (k >= 0 && k + 1 < top + 2)
          out[j * n + i] = t[k + 1] + 1;
      }
}

OPAQUE void
as_unsigned (int n, int top, const float *p, const float *t, float *out)
{
  for (int i = 0; i < n; i++) /* { dg-line as_unsigned } */
    for (int j = 0; j < n; j++)
      {
        int k = (int)p[j * n + i];
        out[j * n + i] = (unsigned)k < (unsigned)top + 2 ? t[k] + 1 : 0;
      }
}

OPAQUE void
masked (int n, int mask, const float *p, const float *t, float *out)
{
  for (int i = 0; i < n; i++) /* { dg-line masked } */
    for (int j = 0; j < n; j++)
      out[j * n + i] = t[((int)p[j * n + i] & mask) + 1] + 1;
}

OPAQUE void
declared (int n, const float *p, float *out)
{
  for (int i = 0; i < n; i++) /* { dg-line declared } */
    for (int j = 0; j < n; j++)
      out[j * n + i] = curve[(int)p[j * n + i] + 40] + 1;
}

/* The test says nothing of the second load.  */
OPAQUE void
half_tested (int n, int top, const float *p, const float *t, float *out)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[subscript\]} } */
    for (int j = 0; j < n; j++)
      {
        int k = (int)p[j * n + i];
        out[j * n + i] = k >= 0 && k < top ? t[k] : 2 * t[k];
      }
}

int
main (void)
{
  for (volatile int i = 0; i < N * N; i++)
    place[i] = (float)(random_bits () % 50) - 10;
  for (volatile int gap = 16; gap < 18; gap++)
    {
      fill_float (pool, sizeof pool);
      clamped (N, 15, place, pool, pool + gap);
      mix (pool, sizeof pool);
      tested (N, 15, place, pool, pool + gap);
      mix (pool, sizeof pool);
      as_unsigned (N, 15, place, pool, pool + gap);
      mix (pool, sizeof pool);
      masked (N, 15, place, pool, pool + gap);
      mix (pool, sizeof pool);
    }
  fill_float (curve, sizeof curve);
  declared (N, place, pool);
  declared (N, place, curve + 50);
  mix (pool, sizeof pool);
  mix (curve, sizeof curve);
  return finish ();
}

/* { dg-final { kernel-ran clamped } } */
/* { dg-final { original-ran clamped "arrays overlap" } } */
/* { dg-final { kernel-ran tested } } */
/* { dg-final { original-ran tested "arrays overlap" } } */
/* { dg-final { kernel-ran as_unsigned } } */
/* { dg-final { original-ran as_unsigned "arrays overlap" } } */
/* { dg-final { kernel-ran masked } } */
/* { dg-final { original-ran masked "arrays overlap" } } */
/* { dg-final { kernel-ran declared } } */
/* { dg-final { original-ran declared "arrays overlap" } } */
/* { dg-final { same-output-as-plain } } */

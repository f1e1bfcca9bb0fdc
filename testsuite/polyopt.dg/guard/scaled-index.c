/* The guard finds the extent of an index that is a counter scaled in reals, and
   that of a difference of bytes.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

#include <fenv.h>
#include <stdlib.h>

float pool[8000];
unsigned char bytes[1001];

#define RESIZE                                                                \
  for (int y = 0; y < h; y++)                                                 \
    {                                                                         \
      float v = y * scale;                                                    \
      int row = v;                                                            \
      for (int x = 0; x < w; x++)                                             \
        {                                                                     \
          float u = x * scale, s = u - (int)u;                                \
          const float *p = in + row * 50 + (int)u;                            \
          out[y * w + x] = (p[0] * (1 - s) + p[1] * s) * (1 - (v - row))      \
                           + (p[50] * (1 - s) + p[51] * s) * (v - row);       \
        }                                                                     \
    }

OPAQUE void
apart (int w, int h, float scale, float *out, const float *in)
{
  RESIZE /* { dg-line apart } */
}

OPAQUE void
touching (int w, int h, float scale, float *out, const float *in)
{
  RESIZE /* { dg-line touching } */
}

#define WEIGH                                                                 \
  for (int i = 0; i < n; i++)                                                 \
    out[i] = weight[abs (p[i] - p[i + 1])] + weight[p[i] - p[i + 1] + 255]

OPAQUE void
weigh (int n, float *out, const float *weight, const unsigned char *p)
{
  WEIGH; /* { dg-line weigh } */
}

OPAQUE void
overwrite (int n, float *out, const float *weight, const unsigned char *p)
{
  WEIGH; /* { dg-line overwrite } */
}

int
main (void)
{
  fill_float (pool, sizeof pool);
  fill (bytes, sizeof bytes);
  bytes[900] = 255, bytes[901] = 0;

  /* The last element that is read is number 21 * 50 + 31.  */
  apart (61, 41, 0.5f, pool + 1082, pool);
  touching (61, 41, 0.5f, pool + 1081, pool);
  feclearexcept (FE_ALL_EXCEPT);
  apart (0, 0, 1e38f, pool + 1082, pool);
  note (fetestexcept (FE_ALL_EXCEPT));

  weigh (1000, pool + 511, pool, bytes);
  overwrite (1000, pool + 510, pool, bytes);
  mix (pool, sizeof pool);
  return finish ();
}

/* { dg-final { kernel-ran apart } } */
/* { dg-final { original-ran touching "arrays overlap" } } */
/* { dg-final { kernel-ran weigh } } */
/* { dg-final { original-ran overwrite "arrays overlap" } } */
/* { dg-final { same-output-as-plain } } */

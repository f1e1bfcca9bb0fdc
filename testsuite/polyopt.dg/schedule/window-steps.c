/* A window's stride and dilation are taken for 1 if nothing else gains.  */
/* { dg-do run } */
/* { dg-additional-options "-O3" } */
#include "harness.h"

#include <stddef.h>

enum { W = 140, K = 5 };
float in[4 * W * W], out[W * W], taps[K * K];

OPAQUE void
by_pointers (size_t size, size_t k, size_t pitch, size_t step, size_t gap)
{
  const float *row = in;
  float *to = out;
  for (size_t y = 0; y < size; y++, row += pitch * step, to += size) /* { dg-line pointers } */
    {
      const float *corner = row;
      for (size_t x = 0; x < size; x++, corner += step)
        {
          const float *p = corner, *tap = taps;
          float sum = 0;
          for (size_t i = 0; i < k; i++, tap += k, p += pitch * gap)
            for (size_t j = 0; j < k; j++)
              sum += tap[j] * p[j * gap];
          to[x] += sum;
        }
    }
}

OPAQUE void
by_indices (int n, int k, int step, int gap)
{
  for (int x = 0; x < n; x++) /* { dg-line indices } */
    {
      float sum = 0;
      for (int j = 0; j < k; j++)
        sum += in[x * step + j * gap] * taps[j];
      out[x] = sum;
    }
}

int
main (void)
{
  fill_float (in, sizeof in);
  fill_float (taps, sizeof taps);
  for (int step = 1; step <= 2; step++)
    for (int gap = 1; gap <= 2; gap++)
      {
        by_pointers (W - 2 * K, K, W, step, gap);
        mix (out, sizeof out);
        by_indices (W * W, K * K, step, gap);
        mix (out, sizeof out);
      }
  return finish ();
}

/* { dg-final { kernel-ran pointers } } */
/* { dg-final { kernel-ran indices } } */
/* { dg-final { same-output-as-plain } } */

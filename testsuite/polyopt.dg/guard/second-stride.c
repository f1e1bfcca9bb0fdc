/* A product with a run-time stride gets a second kernel, for a stride of 2. */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

enum
{
  DEPTH = 64,
  WIDTH = 100
};

float in[3 * WIDTH * DEPTH], weight[3 * DEPTH * DEPTH], out[WIDTH * DEPTH];

OPAQUE void
convolve (int n, int taps, int depth, int stride, int spacing, int length,
          const float *x, const float *w, float *y)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int f = 0; f < depth; f++)
      {
        float sum = 0;
        for (int d = 0; d < taps; d++)
          {
            int at = i * stride + d * spacing - 1;
            if (at < 0)
              continue;
            if (at >= length)
              continue;
            for (int c = 0; c < depth; c++)
              sum += x[at * depth + c] * w[(f * taps + d) * depth + c];
          }
        y[i * depth + f] = sum;
      }
}

int
main (void)
{
  fill_float (in, sizeof in);
  fill_float (weight, sizeof weight);
  for (volatile int stride = 2; stride < 4; stride++)
    for (volatile int spacing = 1; spacing < 3; spacing++)
      {
        convolve (WIDTH, 3, DEPTH, stride, spacing, 2 * WIDTH - 1, in, weight,
                  out);
        mix (out, sizeof out);
      }
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { original-ran nest "a stride is not 1" } } */
/* { dg-final { same-output-as-plain } } */

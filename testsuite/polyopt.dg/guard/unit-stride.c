/* The kernel is for a stride of 1, and any other runs the original.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double in[200], out[60], weight[9];

OPAQUE void
convolve (int n, int taps, int stride, int length)
{
  for (int x = 0; x < n; x++) /* { dg-line nest } */
    for (int d = 0; d < taps; d++)
      if (x * stride + d < length)
        out[x] += weight[d] * in[x * stride + d];
}

int
main (void)
{
  fill_double (in, sizeof in);
  fill_double (weight, sizeof weight);
  convolve (59, 9, 1, 61);
  convolve (59, 9, 2, 100);
  convolve (59, 9, 0, 5);
  mix (out, sizeof out);
  return finish ();
}

/* { dg-final { scan-dump {unless a stride is not 1} } } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { original-ran nest "a stride is not 1" } } */
/* { dg-final { same-output-as-plain } } */

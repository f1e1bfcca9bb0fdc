/* Register tiles for the results that share one input are of no use if there
   is only one, so that case has a kernel of its own.  */

/* { dg-do run } */
/* { dg-require-effective-target avx2 } */
/* { dg-options "-O2 -march=haswell -ffp-contract=off --param=l1-cache-size=32 --param=l2-cache-size=512" } */
#include "harness.h"

float in[64 * 32], weight[9 * 32], out[56 * 32];

OPAQUE void
filter (int n, int taps, int channels, int copies, const float *x,
        const float *w, float *y)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int c = 0; c < channels; c++)
      for (int m = 0; m < copies; m++)
        for (int k = 0; k < taps; k++)
          y[(i * channels + c) * copies + m]
              += x[(i + k) * channels + c] * w[(k * channels + c) * copies + m];
}

int
main (void)
{
  fill_float (in, sizeof in);
  fill_float (weight, sizeof weight);
  filter (56, 9, 32, 1, in, weight, out);
  mix (out, sizeof out);
  return finish ();
}

/* { dg-optimized "register tiles" "transformed" { target *-*-* } nest } */
/* { dg-final { scan-dump {copies_\d+ != 1:i32\) leave other_stride} } } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

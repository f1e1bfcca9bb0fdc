/* The sums want lanes across the rows, and the products vectors along them.
   So the two loops take turns at a strip of rows.  */
/* { dg-do run } */
#include "harness.h"

float in[203][301], out[203][301];

OPAQUE void
normalise (int m, int n, const float *in, float *out)
{
  for (int i = 0; i < m; i++) /* { dg-line nest } */
    {
      float sum = 0;
      for (int j = 0; j < n; j++)
        sum += in[i * n + j];
      for (int j = 0; j < n; j++)
        out[i * n + j] = in[i * n + j] * sum;
    }
}

int
main (void)
{
  fill_float (in, sizeof in);
  normalise (203, 301, *in, *out);
  mix (out, sizeof out);
  return finish ();
}

/* { dg-final { scan-dump {loop i_\d+, tiles of \d+[^\n]*\n +loop i_\d+, \d+ lanes} } } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

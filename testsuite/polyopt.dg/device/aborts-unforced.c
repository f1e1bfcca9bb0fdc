/* Without `force', the device starts once the calls have forgone enough.  A
   call has three copies in, a launch, and a copy out.  The plain loops would
   take too long, so the host's kernel and the device check each other.  */

/* { dg-do run { target opencl } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=opencl" } */
#include "harness.h"

#define N 400

float a[N * N], b[N * N], c[N * N];

OPAQUE void
product (int n, const float *a, const float *b, float *c)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}

int
main (void)
{
  fill_float (a, sizeof a);
  fill_float (b, sizeof b);
  for (int pass = 0; pass < 220; pass++)
    product (N, a, b, c);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-final { device-ran nest } } */
/* { dg-final { device-survives-aborts { 0 3 4 } } } */

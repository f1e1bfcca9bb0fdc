/* The borders of a clamped stencil are split off, which leaves plain
   subscripts in the interior.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

float a[5000], b[5000];

static inline int
clamp (int x, int n)
{
  return x < 0 ? 0 : x > n - 1 ? n - 1 : x;
}

OPAQUE void
blur (int h, int w, float *out, const float *in)
{
  for (int y = 0; y < h; y++) /* { dg-line blur } */
    for (int x = 0; x < w; x++)
      out[y * w + x] = in[y * w + clamp (x - 1, w)]
                       + in[clamp (y + 1, h) * w + x]
                       + in[y * w + clamp (x + 1, w)];
}

int
main (void)
{
  fill_float (a, sizeof a);
  fill_float (b, sizeof b);
  blur (1, 1, a, b);
  mix (a, sizeof a);
  blur (2, 2, a, b);
  mix (a, sizeof a);
  blur (61, 67, a, b);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } blur } */
/* { dg-final { kernel-ran blur } } */
/* { dg-final { scan-dump {statement S1:} } } */
/* { dg-final { scan-dump {(?n)^ *for .* simd} } } */
/* { dg-final { same-output-as-plain } } */

/* Products with fused operations, or in two precisions, get register tiles. */

/* { dg-do run { target { avx2 && fma } } } */
/* { dg-additional-options "-mavx2 -mfma -fplugin-arg-polyopt-force" } */
#include "harness.h"

#include <math.h>

enum
{
  N = 29
};

float a[N * N], b[N * N], c[N * N];
double wide[N * N];

#define FOR_ALL(n)                                                            \
  for (int i = 0; i < n; i++)                                                 \
    for (int j = 0; j < n; j++)                                               \
      for (int k = 0; k < n; k++)

OPAQUE void
fused (int n)
{
  FOR_ALL (n) /* { dg-line fused } */
  c[i * n + j] = fmaf (a[i * n + k], b[k * n + j], c[i * n + j]);
}

OPAQUE void
wide_sums (int n)
{
  FOR_ALL (n) /* { dg-line wide_sums } */
  wide[i * n + j] += a[i * n + k] * b[k * n + j];
}

OPAQUE void
wide_terms (int n)
{
  FOR_ALL (n) /* { dg-line wide_terms } */
  c[i * n + j] += 0.3 * a[i * n + k] * b[k * n + j];
}

int
main (void)
{
  fill_float (a, sizeof a);
  fill_float (b, sizeof b);
  fused (N);
  wide_sums (N);
  wide_terms (N);
  mix (c, sizeof c);
  mix (wide, sizeof wide);
  return finish ();
}

/* { dg-optimized "register tiles" "" { target *-*-* } fused } */
/* { dg-optimized "register tiles" "" { target *-*-* } wide_sums } */
/* { dg-optimized "register tiles" "" { target *-*-* } wide_terms } */
/* { dg-final { kernel-ran fused } } */
/* { dg-final { kernel-ran wide_sums } } */
/* { dg-final { kernel-ran wide_terms } } */
/* { dg-final { same-output-as-plain } } */

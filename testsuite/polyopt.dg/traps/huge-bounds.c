/* Solved for a counter, these tests have terms that do not fit in 64 bits.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

int64_t a[64][64];

OPAQUE void
shift (int64_t start, int64_t k, int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[too-large\]} } */
    for (int j = 0; j < n; j++)
      {
        a[j][i] += 2;
        if ((start + i + j) >> 30 < k)
          a[j][i] *= 3;
      }
}

OPAQUE void
clamp (int64_t n, int64_t m)
{
  for (int64_t i = 0; i < n; i++) /* { dg-line clamp } */
    for (int64_t j = i; j < n; j++)
      {
        int64_t high = j >= i ? INT64_MAX : m, low = j + 1 > i ? -5 : m;
        a[j][i] = high < low ? high : low;
      }
}

int
main (void)
{
  shift (5, INT64_C (1) << 33, 64);
  mix (a, sizeof a);
  clamp (64, 3);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { kernel-ran clamp } } */
/* { dg-final { same-output-as-plain } } */

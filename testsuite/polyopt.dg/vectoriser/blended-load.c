/* PR 110309: a load under the signs of a vector becomes a blend, which reads
   beyond the elements that the source does.  */

/* { dg-do run } */
/* { dg-require-effective-target avx512f } */
/* { dg-additional-options "-march=skylake-avx512 -mprefer-vector-width=512" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"
#include "last-page.h"

enum
{
  N = 64
};

int flags[N];
float out[4][N], roots[4][N];

OPAQUE void
choose (int rows, long n, int length, const float *few)
{
  for (int r = 0; r < rows; r++) /* { dg-line nest } */
    for (long i = 0; i < n; i++)
      {
        roots[r][i] = __builtin_sqrt (roots[r][i] + 0.1);
        out[r][i] = (i | (flags[i] & 1)) < length ? few[i] : out[r][i] * 2;
      }
}

int
main (void)
{
  for (int length = 1; length < 20; length++)
    choose (4, N, length, before_a_hole (length * sizeof (float)));
  mix (out, sizeof out);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

/* The model ends a loop over tiles at the first index that fails its test.
   The source tests only whole steps, and one may wrap to where it holds.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */

#include "harness.h"

double a[200][64], b[200][64];

OPAQUE int64_t
add (int n, int m, int64_t size)
{
  int64_t k;
  for (k = 0; (int32_t)k < n; k += size) /* { dg-line nest } */
    for (int j = 0; j < m; j++)
      for (int64_t i = k; i < (k + size < n ? k + size : n); i++)
        a[i][j] += b[i][j];
  return k;
}

int
main (void)
{
  fill_double (b, sizeof b);
  note (add (200, 64, 48));
  note (add (200, 64, (INT64_C (1) << 32) + 50));
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { original-ran nest wrap } } */
/* { dg-final { same-output-as-plain } } */

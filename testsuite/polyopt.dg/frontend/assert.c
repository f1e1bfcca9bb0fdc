/* The guard proves that an assertion holds throughout.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include <assert.h>
#include "harness.h"

double a[2000], b[2000];

OPAQUE void
transpose (int n, int size, double *x, const double *y)
{
  for (int i = 0; i < n; i++) /* { dg-line transpose } */
    for (int j = 0; j < n; j++)
      {
        assert (j * n + i < size);
        assert (i >= 0 && j < 40);
        x[j * n + i] = y[i * n + j];
      }
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  transpose (37, 37 * 37, a, b);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } transpose } */
/* { dg-final { kernel-ran transpose } } */
/* { dg-final { same-output-as-plain } } */

/* The caller gets the exception flags of the workers, and no others.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include <fenv.h>
#include "harness.h"

enum
{
  N = 600
};

double a[N][N], b[N][N], c[N][N];

OPAQUE void
divide (int n)
{
  for (int j = 0; j < n; j++) /* { dg-line nest } */
    for (int i = 0; i < n; i++)
      c[i][j] = a[i][j] / b[i][j];
}

HARNESS void
expect_flags (int flags)
{
  feclearexcept (FE_ALL_EXCEPT);
  divide (N);
  if (fetestexcept (FE_ALL_EXCEPT) != flags)
    abort ();
  mix (c, sizeof c);
}

int
main (void)
{
  fill_double (a, sizeof a);
  memcpy (b, a, sizeof a);
  expect_flags (0);
  b[N - 1][N - 1] = 0;
  expect_flags (FE_DIVBYZERO);
  a[N - 1][N - 1] = b[N - 1][N - 1] = 1;
  expect_flags (0);
  return finish ();
}

/* { dg-final { threads-ran nest } } */
/* { dg-final { same-output-as-plain } } */
/* { dg-final { same-output-in-any-order } } */

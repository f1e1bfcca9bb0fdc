/* The sweeps of a stencil advance together.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[300][300], b[300][300];

OPAQUE void
jacobi (int steps, int n)
{
  for (int t = 0; t < steps; t++) /* { dg-line jacobi } */
    {
      for (int i = 1; i < n - 1; i++)
        for (int j = 1; j < n - 1; j++)
          b[i][j]
              = (a[i - 1][j] + a[i + 1][j] + a[i][j - 1] + a[i][j + 1]) / 4;
      for (int i = 1; i < n - 1; i++)
        for (int j = 1; j < n - 1; j++)
          a[i][j] = b[i][j];
    }
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  jacobi (1, 3);
  jacobi (37, 299);
  mix (a, sizeof a);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-optimized "time tiles" "" { target *-*-* } jacobi } */
/* { dg-final { kernel-ran jacobi } } */
/* { dg-final { same-output-as-plain } } */

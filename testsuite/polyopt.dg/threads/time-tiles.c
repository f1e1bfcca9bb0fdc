/* Time tiles run as a pipeline.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include "harness.h"

double a[200][200], b[200][200];

OPAQUE void
jacobi (int steps, int n)
{
  for (int t = 0; t < steps; t++) /* { dg-line nest } */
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
  jacobi (1, 3);
  jacobi (70, 199);
  mix (a, sizeof a);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-optimized "time tiles.*threads" "" { target *-*-* } nest } */
/* { dg-final { scan-dump {threads: pipeline} } } */
/* { dg-final { threads-ran nest } } */
/* { dg-final { same-output-as-plain } } */
/* { dg-final { same-output-in-any-order } } */

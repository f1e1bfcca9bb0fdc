/* The tiles of a Gauss-Seidel sweep run as a wavefront.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include "harness.h"

double a[140][1700];

OPAQUE void
sweep (int rows, int columns)
{
  for (int i = 1; i < rows - 1; i++) /* { dg-line nest } */
    for (int j = 1; j < columns - 1; j++)
      a[i][j] = (a[i - 1][j] + a[i][j - 1] + a[i][j + 1] + a[i + 1][j]) / 4;
}

int
main (void)
{
  fill_double (a, sizeof a);
  sweep (3, 3);
  sweep (139, 1699);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { scan-dump {threads: pipeline} } } */
/* { dg-final { scan-dump {loop j\w*, tiles of} } } */
/* { dg-final { threads-ran nest } } */
/* { dg-final { same-output-as-plain } } */
/* { dg-final { same-output-in-any-order } } */

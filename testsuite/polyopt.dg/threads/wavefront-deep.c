/* The tiles of a table with three subscripts run as a wavefront.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include "harness.h"

unsigned t[101][101][20];

OPAQUE void
tabulate (int n, int depth)
{
  for (int i = 1; i < n; i++) /* { dg-line nest } */
    for (int j = 1; j < n; j++)
      for (int k = 1; k < depth; k++)
        t[i][j][k] += (t[i - 1][j][k] ^ t[i][j - 1][k]) + 3 * t[i][j][k - 1];
}

int
main (void)
{
  fill (t, sizeof t);
  tabulate (2, 2);
  tabulate (101, 19);
  mix (t, sizeof t);
  return finish ();
}

/* { dg-final { scan-dump {threads: pipeline} } } */
/* { dg-final { threads-ran nest } } */
/* { dg-final { same-output-as-plain } } */
/* { dg-final { same-output-in-any-order } } */

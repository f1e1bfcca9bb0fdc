/* A product is cut along both its rows and its lanes.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include "harness.h"

double a[131][131], b[131][131], c[131][131];

OPAQUE void
multiply (int rows, int columns, int depth)
{
  for (int i = 0; i < rows; i++) /* { dg-line nest } */
    for (int j = 0; j < columns; j++)
      for (int k = 0; k < depth; k++)
        c[i][j] += a[i][k] * b[k][j];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  multiply (131, 127, 67);
  multiply (1, 131, 5);
  multiply (131, 1, 5);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-optimized "register tiles.*threads" "" { target *-*-* } nest } */
/* { dg-final { scan-dump {threads: squares, slices of \d+ by \d+} } } */
/* { dg-final { threads-ran nest } } */
/* { dg-final { same-output-as-plain } } */
/* { dg-final { same-output-in-any-order } } */

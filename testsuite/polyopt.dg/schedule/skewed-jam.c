/* Each row needs the next column of the row above, so jammed rows must
   lag.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[70][70];

OPAQUE void
seidel (int n)
{
  for (int i = 1; i < n - 1; i++) /* { dg-line seidel } */
    for (int j = 1; j < n - 1; j++)
      a[i][j] = (a[i - 1][j + 1] + a[i][j - 1] + a[i + 1][j]) / 3;
}

int
main (void)
{
  fill_double (a, sizeof a);
  seidel (3);
  seidel (6);
  seidel (69);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "unroll-and-jam" "" { target *-*-* } seidel } */
/* { dg-final { kernel-ran seidel } } */
/* { dg-final { scan-dump {, jams \d+} } } */
/* { dg-final { same-output-as-plain } } */

/* The loop along the rows goes inside, unless a dependence forbids it.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[70][70], b[70][70];

OPAQUE void
legal (int n)
{
  for (int column = 0; column < n; column++) /* { dg-line legal } */
    for (int row = 0; row < n; row++)
      a[row][column] += b[row][column];
}

OPAQUE void
illegal (int n)
{
  for (int j = 1; j < n; j++) /* { dg-line illegal } */
    for (int i = 0; i < n - 1; i++)
      a[i][j] += a[i + 1][j - 1];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  legal (67);
  illegal (67);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } illegal } */
/* { dg-optimized "interchange" "" { target *-*-* } legal } */
/* { dg-final { kernel-ran legal } } */
/* { dg-final { kernel-ran illegal } } */
/* { dg-final { scan-dump {(?n)^ *loop column\w*.*innermost parallel} } } */
/* { dg-final { scan-dump-not {(?n)^ *loop row\w*.*innermost} } } */
/* { dg-final { same-output-as-plain } } */

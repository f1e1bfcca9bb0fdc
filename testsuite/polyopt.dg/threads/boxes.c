/* The iterations of a parallel nest are shared out in boxes.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include "harness.h"

double a[203][203], b[203][203];

OPAQUE void
smooth (int n)
{
  for (int i = 1; i < n; i++) /* { dg-line nest } */
    for (int j = 1; j < n; j++)
      b[i][j] += a[i - 1][j] + a[i][j - 1];
}

int
main (void)
{
  fill_double (a, sizeof a);
  smooth (0);
  smooth (2);
  smooth (201);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-optimized "threads" "" { target *-*-* } nest } */
/* { dg-final { scan-dump {threads: boxes, slices of} } } */
/* { dg-final { threads-ran nest } } */
/* { dg-final { same-output-as-plain } } */
/* { dg-final { same-output-in-any-order } } */

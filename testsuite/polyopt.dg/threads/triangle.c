/* The slices of a triangle are weighed, since their work differs.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include "harness.h"

double a[203][203], x[203];

OPAQUE void
update (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j <= i; j++)
      a[i][j] += x[i] * x[j];
}

int
main (void)
{
  fill_double (x, sizeof x);
  update (1);
  update (201);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { scan-dump {threads: boxes, slices of \d+ \(uneven\)} } } */
/* { dg-final { threads-ran nest } } */
/* { dg-final { same-output-as-plain } } */
/* { dg-final { same-output-in-any-order } } */

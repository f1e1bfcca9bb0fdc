/* Under -fwrapv the guard shows that no signed index wraps.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -fwrapv" } */
#include "harness.h"

double a[2000], b[2000];

OPAQUE void
transpose (int n, double *x, const double *y)
{
  for (int i = 0; i < n; i++) /* { dg-line transpose } */
    for (int j = 0; j < n; j++)
      x[i * n + j] = y[j * n + i];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  transpose (37, a, b);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } transpose } */
/* { dg-final { kernel-ran transpose } } */
/* { dg-final { scan-dump "unless an index may wrap" } } */
/* { dg-final { same-output-as-plain } } */

/* Arrays may touch, and those that are only read may overlap.  One shared
   element that is written needs the original.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[4000];

OPAQUE void
touching (int n, double *x, const double *y, const double *z)
{
  for (int i = 0; i < n; i++) /* { dg-line touching } */
    for (int j = 0; j < n; j++)
      x[j * n + i] += y[i * n + j] * z[j];
}

OPAQUE void
sharing (int n, double *x, const double *y)
{
  for (int i = 0; i < n; i++) /* { dg-line sharing } */
    for (int j = 0; j < n; j++)
      x[j * n + i] += y[i * n + j];
}

int
main (void)
{
  fill_double (a, sizeof a);
  touching (37, a, a + 37 * 37, a + 37 * 37);
  sharing (37, a, a + 37 * 37 - 1);
  sharing (37, a + 37 * 37 - 1, a);
  sharing (37, a, a);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } touching } */
/* { dg-final { kernel-ran touching } } */
/* { dg-final { original-ran sharing "arrays overlap" } } */
/* { dg-final { same-output-as-plain } } */

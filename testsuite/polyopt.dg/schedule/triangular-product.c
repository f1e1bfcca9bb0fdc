/* Register tiles do not write beyond the diagonal.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[70][70], c[70][70];

OPAQUE void
syrk (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line syrk } */
    for (int j = 0; j <= i; j++)
      for (int k = 0; k < n; k++)
        c[i][j] += a[i][k] * a[j][k];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (c, sizeof c);
  syrk (67);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-optimized "register tiles" "" { target *-*-* } syrk } */
/* { dg-final { kernel-ran syrk } } */
/* { dg-final { same-output-as-plain } } */

/* POLYOPT_DISABLE makes the original loops run.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel -fplugin-arg-polyopt-force" } */
/* { dg-set-target-env-var POLYOPT_DISABLE 1 } */
#include "harness.h"

double a[99][99], b[99][99];

OPAQUE void
transpose (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      b[j][i] = a[i][j];
}

int
main (void)
{
  fill_double (a, sizeof a);
  transpose (99);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-final { original-ran nest "disabled" } } */
/* { dg-final { same-output-as-plain } } */

/* The unused results of a partial register tile raise no exception.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include <fenv.h>
#include "harness.h"

double a[23][23], b[23][23], c[23][23];

OPAQUE void
update (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i][j] = a[i][k] * b[k][j] / c[i][j];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  fill_double (c, sizeof c);
  feclearexcept (FE_ALL_EXCEPT);
  update (23);
  note (fetestexcept (FE_ALL_EXCEPT));
  mix (c, sizeof c);
  return finish ();
}

/* { dg-optimized "register tiles" "" { target *-*-* } nest } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

/* The workers round as the caller does, at each call.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel -frounding-math" } */
#include <fenv.h>
#include "harness.h"

enum
{
  N = 600
};

double a[N][N], b[N][N], c[N][N];

OPAQUE void
divide (int n)
{
  for (int j = 0; j < n; j++) /* { dg-line nest } */
    for (int i = 0; i < n; i++)
      c[i][j] = a[i][j] / b[i][j];
}

HARNESS void
divide_rounding (int mode)
{
  fesetround (mode);
  divide (N);
  mix (c, sizeof c);
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  divide_rounding (FE_TONEAREST);
  divide_rounding (FE_UPWARD);
  divide_rounding (FE_TOWARDZERO);
  divide_rounding (FE_TONEAREST);
  return finish ();
}

/* { dg-final { threads-ran nest } } */
/* { dg-final { same-output-as-plain } } */
/* { dg-final { same-output-in-any-order } } */

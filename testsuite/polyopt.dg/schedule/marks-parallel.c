/* The marks of a nest without dependences.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[9][40][40];

OPAQUE void
scale (int n)
{
  for (int i = 0; i < 9; i++) /* { dg-line scale } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        a[i][j][k] *= 3;
}

int
main (void)
{
  fill_double (a, sizeof a);
  scale (37);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } scale } */
/* { dg-final { kernel-ran scale } } */
/* { dg-final { scan-dump {(?n)loop i\w*, outermost parallel$} } } */
/* { dg-final { scan-dump {(?n)loop j\w*, parallel$} } } */
/* { dg-final { scan-dump {(?n)loop k\w*, innermost parallel$} } } */
/* { dg-final { scan-dump {(?n)^ *for .* simd } } } */
/* { dg-final { same-output-as-plain } } */

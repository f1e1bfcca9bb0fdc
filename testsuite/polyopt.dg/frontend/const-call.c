/* A call of a const function.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[40][40];

__attribute__ ((const, noipa)) double
cube (double x)
{
  return x * x * x;
}

OPAQUE void
with_const (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line with_const } */
    for (int j = 0; j < n; j++)
      a[j][i] = cube (a[j][i]);
}

int
main (void)
{
  fill_double (a, sizeof a);
  with_const (37);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } with_const } */
/* { dg-final { kernel-ran with_const } } */
/* { dg-final { same-output-as-plain } } */

/* Loops that count down, over recurrences that show their direction.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[40][40];

OPAQUE void
to_zero (int n)
{
  for (int i = n - 1; i >= 0; i--) /* { dg-line to_zero } */
    for (int j = n - 1; j >= 0; j--)
      a[j][i] += a[j + 1][i] - a[j][i + 1];
}

OPAQUE void
post_decrement (size_t n)
{
  for (size_t i = n; i-- > 0;) /* { dg-line post_decrement } */
    for (size_t j = n; j--;)
      a[j][i] -= a[j + 1][i];
}

int
main (void)
{
  fill_double (a, sizeof a);
  to_zero (37);
  post_decrement (37);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } to_zero } */
/* { dg-optimized "optimised" "" { target *-*-* } post_decrement } */
/* { dg-final { kernel-ran to_zero } } */
/* { dg-final { kernel-ran post_decrement } } */
/* { dg-final { same-output-as-plain } } */

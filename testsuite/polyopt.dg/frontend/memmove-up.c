/* A memmove to higher addresses, as in a delay line, copies from the end.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[40];

OPAQUE void
shift_up (int n, double *x)
{
  for (int i = 0; i < n; i++) /* { dg-line shift_up } */
    {
      memmove (x + 1, x, (n - 1) * sizeof *x);
      for (int j = 0; j < n; j++)
        x[j] += i;
    }
}

int
main (void)
{
  fill_double (a, sizeof a);
  shift_up (37, a);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } shift_up } */
/* { dg-final { kernel-ran shift_up } } */
/* { dg-final { same-output-as-plain } } */

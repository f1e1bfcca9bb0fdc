/* The nest stores to its own bound.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

int a[2000];

OPAQUE void
shrink (const int *n, int *x)
{
  for (int j = 0; j < *n; j++) /* { dg-line shrink } */
    for (int i = 0; i < *n; i++)
      x[i * 40 + j] = 5;
}

int
main (void)
{
  fill_int (a, sizeof a);
  int n = 37;
  shrink (&n, a);
  mix (a, sizeof a);
  a[80] = 39;
  a[38] = 0;
  shrink (&a[80], a);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } shrink } */
/* { dg-final { kernel-ran shrink } } */
/* { dg-final { original-ran shrink "overwritten|overlap" } } */
/* { dg-final { same-output-as-plain } } */

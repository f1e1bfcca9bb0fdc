/* A loop that carries dependences is marked with the shortest.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[70];

OPAQUE void
recur (int n)
{
  for (int i = 5; i < n; i++) /* { dg-line recur } */
    a[i] = a[i - 3] - a[i - 5];
}

int
main (void)
{
  fill_double (a, sizeof a);
  recur (67);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } recur } */
/* { dg-final { kernel-ran recur } } */
/* { dg-final { scan-dump {(?n)innermost, minimal distance 3$} } } */
/* { dg-final { same-output-as-plain } } */

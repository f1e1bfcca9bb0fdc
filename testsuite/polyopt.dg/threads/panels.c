/* The panels of a factorisation run on threads, as its trailing update
   does.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include "harness.h"

double a[170][170];

OPAQUE void
lu (int n)
{
  for (int k = 0; k < n; k++) /* { dg-line nest } */
    for (int i = k + 1; i < n; i++)
      {
        a[i][k] /= a[k][k];
        for (int j = k + 1; j < n; j++)
          a[i][j] -= a[i][k] * a[k][j];
      }
}

int
main (void)
{
  fill_double (a, sizeof a);
  lu (48);
  lu (49);
  lu (169);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "register tiles.*threads" "" { target *-*-* } nest } */
/* { dg-final { scan-dump {threads: boxes.*threads: boxes.*threads: squares} } } */
/* { dg-final { threads-ran nest } } */
/* { dg-final { same-output-as-plain } } */
/* { dg-final { same-output-in-any-order } } */

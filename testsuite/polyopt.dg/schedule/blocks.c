/* A factorisation is cut into blocks, and the trailing update of each is a
   product.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[150][150];

OPAQUE void
lu (int n)
{
  for (int k = 0; k < n; k++) /* { dg-line lu } */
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
  lu (149);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "register tiles" "" { target *-*-* } lu } */
/* { dg-final { kernel-ran lu } } */
/* { dg-final { scan-dump "loop k\\w*, tiles of" } } */
/* { dg-final { same-output-as-plain } } */

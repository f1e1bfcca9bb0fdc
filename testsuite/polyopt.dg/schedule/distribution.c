/* Two statements that want opposite orders get a nest each.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[70][70], b[70][70];

OPAQUE void
scale (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line scale } */
    for (int j = 0; j < n; j++)
      {
        a[i][j] *= 3;
        b[j][i] *= 5;
      }
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  scale (67);
  mix (a, sizeof a);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-optimized "interchange" "" { target *-*-* } scale } */
/* { dg-final { kernel-ran scale } } */
/* { dg-final { scan-dump {(?n)^ *loop i\w*.*innermost parallel} } } */
/* { dg-final { scan-dump {(?n)^ *loop j\w*.*innermost parallel} } } */
/* { dg-final { same-output-as-plain } } */

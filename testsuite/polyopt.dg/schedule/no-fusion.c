/* A consumer that needs the producer's last row from the start cannot join
   it.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[70][70], b[70][70], c[70][70];

OPAQUE void
subtract_last (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line subtract_last } */
    for (int j = 0; j < n; j++)
      b[i][j] = a[i][j] * 3;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      c[i][j] = b[i][j] - b[n - 1][j];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  fill_double (c, sizeof c);
  subtract_last (67);
  mix (b, sizeof b);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } subtract_last } */
/* { dg-final { kernel-ran subtract_last } } */
/* { dg-final { scan-dump-not "gain: fusion" } } */
/* { dg-final { scan-dump-times {(?n)^  loop i} 2 } } */
/* { dg-final { same-output-as-plain } } */

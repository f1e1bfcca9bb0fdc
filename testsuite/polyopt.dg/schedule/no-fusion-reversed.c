/* A consumer that starts with the producer's last element cannot join it.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[70][70], b[70][70], c[70][70];

OPAQUE void
reverse (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line reverse } */
    for (int j = 0; j < n; j++)
      b[i][j] = a[i][j] * 3;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      c[i][j] = b[n - 1 - i][n - 1 - j] + a[i][j];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  fill_double (c, sizeof c);
  reverse (67);
  mix (b, sizeof b);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } reverse } */
/* { dg-final { kernel-ran reverse } } */
/* { dg-final { scan-dump-not "gain: fusion" } } */
/* { dg-final { scan-dump-times {(?n)^  loop } 2 } } */
/* { dg-final { same-output-as-plain } } */

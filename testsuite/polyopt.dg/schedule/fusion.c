/* A consumer that reads one row ahead joins its producer one iteration
   late.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[70][70], b[70][70], c[70][70];

OPAQUE void
blur (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line blur } */
    for (int j = 1; j < n - 1; j++)
      b[i][j] = a[i][j - 1] + a[i][j + 1];
  for (int i = 1; i < n - 1; i++)
    for (int j = 1; j < n - 1; j++)
      c[i][j] = b[i - 1][j] + b[i + 1][j];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  fill_double (c, sizeof c);
  blur (2);
  blur (67);
  mix (b, sizeof b);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-optimized "fusion" "" { target *-*-* } blur } */
/* { dg-final { kernel-ran blur } } */
/* { dg-final { scan-dump-times {(?n)^  loop } 1 } } */
/* { dg-final { same-output-as-plain } } */

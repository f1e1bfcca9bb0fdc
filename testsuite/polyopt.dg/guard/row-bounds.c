/* Rows that are longer than their stride run into each other.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[2000];

OPAQUE void
update (int n, int ld, double *x)
{
  for (int j = 0; j < n; j++) /* { dg-line update } */
    for (int i = 0; i < n; i++)
      x[i * ld + j] = x[i * ld + j] / 2 + j;
}

int
main (void)
{
  fill_double (a, sizeof a);
  update (37, 37, a);
  update (37, 36, a);
  update (37, 0, a);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } update } */
/* { dg-final { kernel-ran update } } */
/* { dg-final { original-ran update "leaves its row" } } */
/* { dg-final { same-output-as-plain } } */

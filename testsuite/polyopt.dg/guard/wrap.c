/* An unsigned subscript passes through zero.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[40][256];

OPAQUE void
update (int n, int first)
{
  for (int j = 0; j < n; j++) /* { dg-line update } */
    for (int i = 0; i < n; i++)
      a[i][(unsigned char)(first + j)] += i - j;
}

OPAQUE void
offset (unsigned n, unsigned first, double *x)
{
  for (unsigned i = 0; i < n; i++) /* { dg-line offset } */
    for (unsigned j = 0; j < n; j++)
      x[first + j * n + i + 5u] += j;
}

int
main (void)
{
  fill_double (a, sizeof a);
  update (37, 0);
  update (37, 250);
  offset (37, 0, a[0]);
  offset (7, -5u, a[0]);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } update } */
/* { dg-optimized "optimised" "" { target *-*-* } offset } */
/* { dg-final { kernel-ran update } } */
/* { dg-final { original-ran update "may wrap" } } */
/* { dg-final { kernel-ran offset } } */
/* { dg-final { original-ran offset "may wrap" } } */
/* { dg-final { same-output-as-plain } } */

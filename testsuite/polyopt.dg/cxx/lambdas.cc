/* A template that applies a lambda, whose closure holds the sizes and the
   bases.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[2000], b[2000];

template <typename Body>
OPAQUE void
for_each_cell (int n, const Body &body)
{
  for (int i = 0; i < n; i++) /* { dg-line for_each_cell } */
    for (int j = 0; j < n; j++)
      body (i, j);
}

OPAQUE void
transpose (int n, double *x, const double *y)
{
  for_each_cell (n, [&] (int i, int j) { x[j * n + i] = y[i * n + j]; });
}

int
main ()
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  transpose (37, a, b);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } for_each_cell } */
/* { dg-final { kernel-ran for_each_cell } } */
/* { dg-final { same-output-as-plain } } */

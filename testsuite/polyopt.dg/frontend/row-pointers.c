/* Tables of pointers to rows, in any order.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[40][40], b[40][40];

double *a_rows[40], *b_rows[40];

OPAQUE void
transpose (int n, double **x, double **y)
{
  for (int i = 0; i < n; i++) /* { dg-line transpose } */
    for (int j = 0; j < n; j++)
      x[j][i] += y[i][j];
}

HARNESS void
point (void)
{
  for (int i = 0; i < 40; i++)
    {
      a_rows[i] = a[i];
      b_rows[i] = b[i * 7 % 40];
    }
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  point ();
  transpose (37, a_rows, b_rows);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } transpose } */
/* { dg-final { kernel-ran transpose } } */
/* { dg-final { same-output-as-plain } } */

/* Unrolled, two of these stores make a vector of two floats, and GCC 12 folds
   away its rounding.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[60][60], b[60][60], c[60][60];

OPAQUE void
update (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int k = 0; k < n; k++)
      for (int j = 0; j < n; j++)
        c[i][j] += (float) (a[k][i] + 1.1) * b[k][j];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  update (59);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

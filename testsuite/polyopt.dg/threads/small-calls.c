/* A call with little work starts no threads.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include "harness.h"

double a[24][24], b[24][24], c[24][24];

OPAQUE void
multiply (int n, double (*x)[n], double (*y)[n], double (*z)[n])
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        z[i][j] += x[i][k] * y[k][j];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  multiply (24, a, b, c);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-optimized "threads" "" { target *-*-* } nest } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

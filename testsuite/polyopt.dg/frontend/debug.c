/* Debug statements change neither the region nor the code.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -g -fcompare-debug" } */
#include "harness.h"

double a[40][40], x[40], y[40];

OPAQUE int
multiply (int n)
{
  int i, unused = 0;
  for (i = 0; i < n; i++) /* { dg-line multiply } */
    {
      double sum = 0;
      for (int j = 0; j < n; j++)
        {
          double term = a[j][i] * x[j];
          unused = i + j;
          sum += term;
        }
      y[i] = sum;
    }
  int after = unused + 1;
  return i;
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (x, sizeof x);
  fill_double (y, sizeof y);
  note (multiply (37));
  mix (y, sizeof y);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } multiply } */
/* { dg-final { kernel-ran multiply } } */
/* { dg-final { same-output-as-plain } } */

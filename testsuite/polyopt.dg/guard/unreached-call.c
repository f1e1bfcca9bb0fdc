/* The guard tries no call that data may stop the source short of.  */
/* { dg-do run } */
/* { dg-require-effective-target sse2 } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

#include <fenv.h>
#include <math.h>

enum { N = 300 };
double a[N][N];

OPAQUE int
factor (int n, double t)
{
  for (int k = 0; k < n; k++) /* { dg-line nest } */
    {
      a[k][k] = sqrt (a[k][k]);
      if (a[k][k] <= 1)
        return k;
      for (int i = k + 1; i < n; i++)
        a[i][k] /= a[k][k] * exp (t);
      for (int i = k + 1; i < n; i++)
        for (int j = k + 1; j <= i; j++)
          a[i][j] -= a[i][k] * a[j][k];
    }
  return n;
}

int
main (void)
{
  a[0][0] = 1;
  feclearexcept (FE_ALL_EXCEPT);
  note (factor (N, 1000));
  note (fetestexcept (FE_ALL_EXCEPT));
  return finish ();
}

/* { dg-optimized "register tiles" "" { target *-*-* } nest } */
/* { dg-final { same-output-as-plain } } */

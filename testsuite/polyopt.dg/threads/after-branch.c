/* The first row and the first column are both k + 1.  After a branch GCC may
   pass one of them through a phi, which must not hide that they are equal.  */

/* { dg-do run } */
/* { dg-options "-O3 -fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include "harness.h"

double m[61 * 61];
volatile int step; /* It keeps the outer loop out of the region.  */

OPAQUE void
eliminate (int n, double *a)
{
  for (int k = 0; k < n; k++)
    {
      int best = step = k;
      for (int i = k + 1; i < n; i++)
        if (a[i * n + k] > a[best * n + k])
          best = i;
      if (best != k)
        for (int j = 0; j < n; j++)
          {
            double t = a[k * n + j];
            a[k * n + j] = a[best * n + j];
            a[best * n + j] = t;
          }
      for (int i = k + 1; i < n; i++) /* { dg-line nest } */
        for (int j = k + 1; j < n; j++)
          a[i * n + j] -= a[i * n + k] * a[k * n + j] / 64;
    }
}

int
main (void)
{
  fill_double (m, sizeof m);
  eliminate (61, m);
  mix (m, sizeof m);
  return finish ();
}

/* { dg-final { scan-dump {(?n)^ *loop i_\d+.*outermost parallel} } } */
/* { dg-final { threads-ran nest } } */
/* { dg-final { same-output-as-plain } } */

/* The guard does not try a call that data may keep the source from.  */

/* { dg-do run } */
/* { dg-require-effective-target sse2 } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

#include <errno.h>
#include <fenv.h>
#include <math.h>

double a[60][60], b[60];

OPAQUE void
factor (int n, double x)
{
  for (int k = 0; k < n; k++) /* { dg-line nest } */
    {
      if (a[k][k] == 0)
        return;
      b[k] = log (x);
      for (int i = k + 1; i < n; i++)
        for (int j = k + 1; j < n; j++)
          a[i][j] -= a[i][k] * a[k][j];
    }
}

int
main (void)
{
  for (int pivot = 0; pivot < 2; pivot++)
    {
      a[0][0] = pivot;
      errno = 0;
      feclearexcept (FE_ALL_EXCEPT);
      factor (60, -1);
      note (fetestexcept (FE_INVALID));
      note (errno);
    }
  return finish ();
}

/* { dg-final { scan-dump "delaying kernel" } } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

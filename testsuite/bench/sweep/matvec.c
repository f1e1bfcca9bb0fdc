/* A memory-bound chain: X = A' (A X0).  VECTORS holds X0 and then X.  */

#define ELEMENT double
#include "sweep.h"

KERNEL void
kernel (int n, double *a, double *vectors, double *r)
{
  const double *x0 = vectors;
  double *x = vectors + n;
  for (int i = 0; i < n; i++)
    {
      r[i] = 0;
      for (int j = 0; j < n; j++)
        r[i] += a[i * n + j] * x0[j];
    }
  for (int j = 0; j < n; j++)
    x[j] = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      x[j] += a[i * n + j] * r[i];
}

/* The Cholesky factor of A, once SHIFT has made its diagonal dominant.  */

#include <math.h>

#define ELEMENT double
#include "sweep.h"

KERNEL void
kernel (int n, double *a, double *shift, double *l)
{
  for (int i = 0; i < n; i++)
    {
      for (int j = 0; j < i; j++)
        {
          double sum = a[i * n + j];
          for (int k = 0; k < j; k++)
            sum -= l[i * n + k] * l[j * n + k];
          l[i * n + j] = sum / l[j * n + j];
        }
      double sum = a[i * n + i] + n * (4 + shift[i]);
      for (int k = 0; k < i; k++)
        sum -= l[i * n + k] * l[i * n + k];
      l[i * n + i] = sqrt (sum);
    }
}

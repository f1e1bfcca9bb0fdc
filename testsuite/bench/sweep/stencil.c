/* Ten steps of Jacobi's iteration for Poisson's equation.  */

#define ELEMENT double
#include "sweep.h"

KERNEL void
kernel (int n, double *f, double *u, double *v)
{
  for (int step = 0; step < 10; step++)
    {
      for (int i = 1; i < n - 1; i++)
        for (int j = 1; j < n - 1; j++)
          v[i * n + j]
              = 0.25
                * (u[(i - 1) * n + j] + u[(i + 1) * n + j] + u[i * n + j - 1]
                   + u[i * n + j + 1] + f[i * n + j]);
      for (int i = 1; i < n - 1; i++)
        for (int j = 1; j < n - 1; j++)
          u[i * n + j] = v[i * n + j];
    }
}

/* A recursive filter run forwards and then backwards along each row.  */

#define ELEMENT double
#include "sweep.h"

KERNEL void
kernel (int n, double *in, double *forward, double *out)
{
  for (int i = 0; i < n; i++)
    {
      for (int j = 1; j < n; j++)
        forward[i * n + j] = 0.7 * forward[i * n + j - 1] + in[i * n + j];
      for (int j = n - 2; j >= 0; j--)
        out[i * n + j] = 0.7 * out[i * n + j + 1] + forward[i * n + j];
    }
}

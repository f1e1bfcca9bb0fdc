/* A matrix product as anyone would first write it.  */

#include "../programs/workloads/workload.h"

KERNEL void
product (int n, const double *a, const double *b, double *c)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      {
        double sum = 0;
        for (int k = 0; k < n; k++)
          sum += a[i * n + k] * b[k * n + j];
        c[i * n + j] = sum;
      }
}

int
main (void)
{
  int n = 1000;
  double *a = WL_NEW (double, n *n);
  double *b = WL_NEW (double, n *n);
  double *c = WL_NEW (double, n *n);
  WL_FILL (a, n * n, -1, 1);
  WL_FILL (b, n * n, -1, 1);

  wl_start ();
  product (n, a, b, c);
  wl_stop ();

  WL_HASH (c, n * n);
  wl_report ();
}

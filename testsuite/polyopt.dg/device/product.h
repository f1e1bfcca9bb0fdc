/* A product of 128 by 64 and 64 by 192 doubles.  */

#include "harness.h"

double a[128 * 64], b[64 * 192], c[128 * 192];

OPAQUE void
product (int m, int n, int l, const double *a, const double *b, double *c)
{
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < l; k++)
        c[i * n + j] += a[i * l + k] * b[k * n + j];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  fill_double (c, sizeof c);
  product (128, 192, 64, a, b, c);
  mix (c, sizeof c);
  return finish ();
}

/* A memset is a loop of the region, but no nest that could have a kernel of
   its own.  */
/* { dg-do run } */
#include "harness.h"

#include <string.h>

enum { N = 200 };
double a[N * N], b[N * N], c[N * N];

OPAQUE int
rows (int n, int most, const double *x, double *to, double *other)
{
  int i = 0;
  for (;; i++)
    {
      if (i >= most) /* { dg-line rows } */
        {
          memset (other, 0, sizeof *other * n * n);
          break;
        }
      if (i >= n)
        break;
      for (int j = 0; j < n; j++)
        for (int k = 0; k < n; k++)
          to[i * n + j] += x[i * n + k] * x[k * n + j];
    }
  return i;
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (c, sizeof c);
  note (rows (N, N - 1, a, b, c));
  mix (b, sizeof b);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-final { scan-dump-not "tried apart" } } */
/* { dg-final { kernel-ran rows } } */
/* { dg-final { same-output-as-plain } } */

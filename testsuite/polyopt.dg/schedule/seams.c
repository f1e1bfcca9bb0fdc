/* Neighbours that share no loop get a kernel each, so it does not matter that
   one writes what the other reads under another name.  */
/* { dg-do run } */
#include "harness.h"

enum { N = 300 };
double a[N * N], b[N * N], c[N * N];

OPAQUE void
chain (int n, double *first, const double *x, double *second, const double *y)
{
  for (int i = 0; i < n; i++) /* { dg-line first } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        first[i * n + j] += x[i * n + k] * x[k * n + j];
  for (int i = 0; i < n; i++) /* { dg-line second } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        second[i * n + j] += y[i * n + k] * y[k * n + j];
}

int
main (void)
{
  fill_double (a, sizeof a);
  chain (N, b, a, c, b);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-final { kernel-ran first } } */
/* { dg-final { kernel-ran second } } */
/* { dg-final { same-output-as-plain } } */

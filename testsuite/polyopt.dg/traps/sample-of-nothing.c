/* A test on data is not sampled where the source never makes it.  The extent
   of an empty domain of several pieces starts so far out that its multiples
   wrap.  */

/* { dg-do run } */
/* { dg-require-effective-target avx2 } */
/* { dg-additional-options "-mavx2" } */
#include "harness.h"

enum
{
  N = 300
};

int mask[N];
double a[N * N], s[N], t[N];

OPAQUE void
rows (long n, long first, long end, long pivot, const int *on, const double *x,
      double *restrict y, double *restrict z)
{
  for (long i = 0; i < n; i++) /* { dg-line rows } */
    for (long j = 0; j < n; j++)
      z[i] += x[j * n + i] * x[j];
  for (long i = first; 8 * i < end; i++)
    if (i != pivot && on[i])
      for (long j = 0; j < n; j++)
        y[i] += x[j * n + i] * x[j];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_int (mask, sizeof mask);
  rows (N, 10, 80, 3, mask, a, s, t);
  rows (N, 10, 8 * N, 30, mask, a, s, t);
  mix (s, sizeof s);
  mix (t, sizeof t);
  return finish ();
}

/* { dg-final { kernel-ran rows } } */
/* { dg-final { scan-dump {for sample} } } */
/* { dg-final { same-output-as-plain } } */

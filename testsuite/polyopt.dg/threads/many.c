/* The scratch memory of many threads is no reason to run the source.  */

/* { dg-do run } */
/* { dg-set-target-env-var OMP_NUM_THREADS 64 } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include "harness.h"

enum
{
  N = 200,
  K = 24
};

double a[N][K][K], b[K][K][N], c[N][N];

OPAQUE void
multiply (int n, int depth)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < depth; k++)
        for (int l = 0; l < depth; l++)
          c[i][j] += a[i][k][l] * b[l][k][j];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  multiply (N, K);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-final { threads-ran nest } } */
/* { dg-final { same-output-as-plain } } */

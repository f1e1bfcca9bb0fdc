/* OMP_THREAD_LIMIT overrides OMP_NUM_THREADS.  */

/* { dg-do run } */
/* { dg-set-target-env-var OMP_THREAD_LIMIT 1 } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include "harness.h"

enum
{
  N = 300
};

OPAQUE void
blend (int n, unsigned (*restrict a)[N], unsigned (*restrict b)[N])
{
  for (int j = 0; j < n; j++) /* { dg-line nest } */
    for (int i = 0; i < n; i++)
      a[i][j] = a[i][j] * 3 + b[j][i];
}

unsigned a[N][N], b[N][N];

int
main (void)
{
  fill (a, sizeof a);
  fill (b, sizeof b);
  blend (N, a, b);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

/* A static program uses threads too.  */

/* { dg-do run } */
/* { dg-require-effective-target static } */
/* { dg-prune-output {dlopen.* in statically linked|in function .(gomp_target|goacc_profiling)_init} } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel -static" } */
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

/* { dg-final { threads-ran nest } } */
/* { dg-final { same-output-as-plain } } */

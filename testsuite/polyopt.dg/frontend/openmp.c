/* A nest inside the user's own parallel region.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -fopenmp" } */
#include <omp.h>
#include "harness.h"

double a[2][40][40], b[40][40];

OPAQUE void
batch (int n)
{
#pragma omp parallel num_threads(2)
  {
    int k = omp_get_thread_num ();
    for (int i = 0; i < n; i++) /* { dg-line batch } */
      for (int j = 0; j < n; j++)
        a[k][j][i] += b[i][j];
  }
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  batch (37);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } batch } */
/* { dg-final { kernel-ran batch } } */
/* { dg-final { same-output-as-plain } } */

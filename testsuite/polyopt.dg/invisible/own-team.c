/* Inside the program's own team a kernel is serial, even if nested teams are
   allowed.  Outside it, the kernel leaves threadprivate data alone.  */

/* { dg-do run } */
/* { dg-set-target-env-var OMP_MAX_ACTIVE_LEVELS 2 } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel -fopenmp" } */
#include <omp.h>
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

unsigned a[3][N][N], b[N][N];
int mine;
#pragma omp threadprivate(mine)

int
main (void)
{
  int kept = 0;
  fill (a, sizeof a);
  fill (b, sizeof b);
  omp_set_num_threads (3);
#pragma omp parallel
  {
    mine = omp_get_thread_num () + 1;
    if (mine != 2)
      blend (N, a[mine - 1], b);
  }
  fputs ("outside\n", stderr);
  blend (N, a[1], b);
#pragma omp parallel reduction(+ : kept)
  kept += mine == omp_get_thread_num () + 1;
  if (kept != 3)
    abort ();
  mix (a, sizeof a);
  return finish ();
}

/* { dg-output {ran serial\noutside\n[^\n]*ran threads\n} } */
/* { dg-final { threads-ran nest } } */
/* { dg-final { same-output-as-plain } } */

/* After a kernel, a forked child can run kernels and the program's first
   parallel region.  The alarm ends a hang.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel -fopenmp" } */
#include <sys/wait.h>
#include <unistd.h>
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
  int status, members = 0;
  fill (a, sizeof a);
  fill (b, sizeof b);
  blend (N, a, b);

  pid_t child = fork ();
  if (child == 0)
    {
      alarm (60);
#pragma omp parallel num_threads(2) reduction(+ : members)
      members++;
    }
  else if (child < 0 || waitpid (child, &status, 0) != child || status != 0)
    abort ();

  blend (N - 1, a, b);
  note (members);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { threads-ran nest } } */
/* { dg-final { same-output-as-plain } } */

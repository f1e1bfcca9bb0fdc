/* The program's own threads are missing from a forked child, but a kernel
   there has threads.  The alarm ends a hang.  qemu-user cannot start a thread
   in such a child.  */

/* { dg-do run { target native } } */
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
#pragma omp parallel num_threads(2) reduction(+ : members)
  members++;

  pid_t child = fork ();
  if (child != 0)
    return child < 0 || waitpid (child, &status, 0) != child || status != 0;
  alarm (60);
  blend (N, a, b);
  note (members);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { threads-ran nest } } */
/* { dg-final { same-output-as-plain } } */

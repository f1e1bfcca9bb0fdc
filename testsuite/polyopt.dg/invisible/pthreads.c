/* Several of the program's threads run one kernel at once, each with a team.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include <pthread.h>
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

unsigned a[4][N][N], b[N][N];
pthread_barrier_t start;

HARNESS void *
work (void *plane)
{
  pthread_barrier_wait (&start);
  for (int round = 0; round < 8; round++)
    blend (N - round, plane, b);
  return NULL;
}

HARNESS void
work_on_each_plane (void)
{
  pthread_t threads[4];
  pthread_barrier_init (&start, NULL, 4);
  for (int k = 0; k < 4; k++)
    if (pthread_create (&threads[k], NULL, work, a[k]))
      abort ();
  for (int k = 0; k < 4; k++)
    pthread_join (threads[k], NULL);
}

int
main (void)
{
  fill (a, sizeof a);
  fill (b, sizeof b);
  work_on_each_plane ();
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { threads-ran nest } } */
/* { dg-final { same-output-as-plain } } */
/* { dg-final { same-output-in-any-order } } */

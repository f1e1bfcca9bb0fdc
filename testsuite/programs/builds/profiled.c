/* Nests whose calls profile.exp knows: in threads, in a child process, and on
   the way out by longjmp.  It refers to them by their functions.  */

#include <errno.h>
#include <pthread.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define APART __attribute__ ((noipa))

enum
{
  N = 96,
  THREADS = 4
};

static double a[N * N], b[N * N], c[THREADS][N * N];
static jmp_buf back;

APART static void
product (int n, const double *a, const double *b, double *c)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}

APART static int
search (const double *x, int n, double wanted)
{
  for (int i = 0; i < n; i++)
    if (x[i] == wanted)
      return i;
  return -1;
}

APART static void
jump_at (int i, int last)
{
  if (i == last)
    longjmp (back, 1);
}

APART static void
abandoned (int n, int last)
{
  for (int i = 0; i < n; i++)
    jump_at (i, last);
}

APART static void
catcher (int n)
{
  for (volatile int i = 0; i < n; i++)
    if (!setjmp (back))
      abandoned (n, i);
}

/* Only the loop beside a call is timed apart.  */
APART static void
steps (int n, volatile double *x)
{
  for (int t = 0; t < 3; t++)
    {
      jump_at (t, -1);
      for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
          x[i] += j;
    }
}

APART static void
brief (volatile double *x)
{
#pragma GCC unroll 0
  for (int i = 0; i < 20; i++)
    x[i]++;
}

APART static void
forking (int n)
{
  for (int i = 0; i < n; i++)
    if (fork () == 0)
      exit (search (a, N, 3) != 3);
    else
      wait (NULL);
}

static void *
worker (void *result)
{
  product (N, a, b, result);
  for (int i = 0; i < 5000; i++)
    search (a, N, i % 9);
  return NULL;
}

int
main (void)
{
  pthread_t threads[THREADS];
  for (int i = 0; i < N * N; i++)
    a[i] = i % 7, b[i] = i % 5;
  for (int i = 0; i < THREADS; i++)
    pthread_create (&threads[i], NULL, worker, c[i]);
  for (int i = 0; i < THREADS; i++)
    pthread_join (threads[i], NULL);
  forking (2);

  errno = EXDEV;
  product (2, a, b, c[0]);
  product (3, a, b, c[0]);
  product (N, a, c[1], c[1]);
  catcher (5);
  steps (N, c[2]);
  brief (c[2]);
  printf ("%d %g %g %g\n", errno == EXDEV, c[0][1], c[1][N], c[2][7]);
}

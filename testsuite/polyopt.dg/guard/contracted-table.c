/* A position fills tables of indices, tests and weights, which may get loops
   of their own.  GCC may fuse its product or not, but all the tables must come
   from one rounding.  */

/* { dg-do run } */
/* { dg-require-effective-target fma } */
/* { dg-require-effective-target avx2 } */
/* { dg-options "-O2 -mavx2 -mfma -ffp-contract=fast" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

#define N 64
#define SHIFT 0.3

int whole[N][N][N];
double rest[N][N][N], products[N][N][N], u[N][N], v[N];

OPAQUE void
split (int n, double shift)
{
  for (int y = 0; y < n; y++) /* { dg-line split } */
    for (int x = 0; x < n; x++)
      for (int a = 0; a < n; a++)
        {
          double p = u[a][x] * v[y], position = p + shift;
          int k = position;
          whole[x][y][a] = k;
          rest[a][y][x] = position - k;
          products[a][y][x] = p;
        }
}

OPAQUE void
classify (int n, double shift)
{
  for (int y = 0; y < n; y++) /* { dg-line classify } */
    for (int x = 0; x < n; x++)
      for (int a = 0; a < n; a++)
        {
          double p = u[a][x] * v[y], position = p + shift;
          whole[x][y][a] = position > 0;
          rest[a][y][x] = position;
          products[a][y][x] = p;
        }
}

int
main (void)
{
  for (int i = 0; i < N * N; i++)
    u[i / N][i % N] = 0.1 * (i % 97 + 1), v[i % N] = i % N;

  split (N, SHIFT);
  for (int i = 0; i < N * N * N; i++)
    {
      int a = i / N / N, y = i / N % N, x = i % N;
      double position = whole[x][y][a] + rest[a][y][x];
      if (__builtin_fabs (position - (u[a][x] * y + SHIFT)) > 0.1)
        abort ();
    }

  classify (N, -21);
  for (int i = 0; i < N * N * N; i++)
    {
      int a = i / N / N, y = i / N % N, x = i % N;
      if (whole[x][y][a] != (rest[a][y][x] > 0))
        abort ();
    }
  return 0;
}

/* { dg-final { kernel-ran split } } */
/* { dg-final { kernel-ran classify } } */

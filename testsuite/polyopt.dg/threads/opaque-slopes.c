/* The iterations of an opaque loop must keep to their own rows or columns.
   Each kernel is called just within that, and just beyond.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include "harness.h"

enum
{
  N = 40
};

unsigned a[4 * N * N];

static inline unsigned
stir (unsigned x)
{
  while (x && x % 2 == 0)
    x /= 2;
  return x * 5 + 3;
}

OPAQUE void
rows (int n, int width, int pitch, const unsigned *from, unsigned *to)
{
  for (int i = 0; i < n; i++) /* { dg-line rows } */
    for (int j = 0; j < width; j++)
      to[i * pitch + j] = to[i * pitch + j] * 3 + stir (from[i + j]);
}

OPAQUE void
columns (int n, int height, int pitch, unsigned *p)
{
  for (int j = n - 1; j >= 0; j--) /* { dg-line columns } */
    for (int i = 1; i < height; i++)
      p[i * pitch + j] += stir (p[(i - 1) * pitch + j]);
}

OPAQUE void
triangles (int n, int m, unsigned *p)
{
  for (unsigned *end = p + n * N; p != end; p += N) /* { dg-line triangles } */
    for (int i = 0; i < m; i++)
      for (int j = 0; j < m - i; j++)
        p[i * j] = stir (p[i * j] + j);
}

/* The bound may be loaded only if the test has passed.  */
OPAQUE void
checked (int n, const short *width, unsigned (*p)[N])
{
  for (int i = 0; i < n; i++) /* { dg-line checked } */
    if (p[i][0] == 1)
      for (int j = 0; j < *width; j++)
        p[i][j] = stir (p[i][j]);
}

int
main (void)
{
  unsigned *middle = a + 2 * N * N;
  fill (a, sizeof a);
  for (int beyond = 0; beyond < 2; beyond++)
    {
      rows (N, N + beyond, N, a, middle);
      rows (N, N + beyond, -N, a, middle);
      rows (N, N, N, middle - (2 * N - 1) + beyond, middle);
      rows (N, N, N, middle + N * N - beyond, middle);
      columns (N + beyond, N, N, middle);
      columns (N + beyond, N, -N, middle);
      triangles (N, 13 + beyond, a);
      mix (a, sizeof a);
    }
  checked (N, 0, (void *)a);
  return finish ();
}

/* { dg-missed {\[} "" { target *-*-* } checked } */
/* { dg-final { threads-ran rows } } */
/* { dg-final { threads-ran columns } } */
/* { dg-final { threads-ran triangles } } */
/* { dg-final { original-ran rows "overlap" } } */
/* { dg-final { original-ran columns "overlap" } } */
/* { dg-final { original-ran triangles "overlap" } } */
/* { dg-final { same-output-in-any-order } } */
/* { dg-final { same-output-as-plain } } */

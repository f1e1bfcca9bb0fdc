/* The nest overwrites a size or a flag, whose old value would lead the guard
   to memory that the source never reads.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

int a[64 * 64];
double b[64][64];

OPAQUE void
after_loop (int *a, int *n, const double *q)
{
  for (int t = 0; t < 64; t++) /* { dg-missed {\[loaded-size\]} } */
    {
      for (int i = 0; i < *n; i++)
        a[i * 64 + t] = 0;
      for (int i = 0; i < *n; i++)
        b[i][t] += *q;
    }
}

OPAQUE void
later_iteration (int *a, int *n, const double *q)
{
  for (int i = 0; i < *n; i++) /* { dg-missed {\[loaded-size\]} } */
    for (int j = 0; j < 64; j++)
      {
        if (i > 4)
          b[j][i] += *q;
        a[j * 64 + i] = 0;
      }
}

OPAQUE void
far_element (int *a, int *flag, const double *q)
{
  for (int t = 0; t < 64; t++) /* { dg-missed {\[loaded-size\]} } */
    for (int i = 0; i < 64; i++)
      {
        a[i * 64 + t] = q[0];
        if (*flag)
          b[i][t] += q[100000000];
      }
}

OPAQUE void
through_rows (int **m, const int *n, int w)
{
  for (int i = 0; i < *n; i++) /* { dg-line rows } */
    for (int j = 0; j < w; j++)
      m[i][j] = 2;
}

OPAQUE void
two_tables (int **l, int **m, const int *n, int w)
{
  for (int i = 0; i < *n; i++) /* { dg-line two } */
    for (int j = 0; j < w; j++)
      l[i][j] = j, m[i][j] = 1;
}

OPAQUE void
scatter (int *a, const int *at, const int *n, int w)
{
  for (int i = 0; i < *n; i++) /* { dg-missed {\[subscript\]} } */
    for (int j = 0; j < w; j++)
      a[at[i] + j] = 2;
}

OPAQUE void
two_levels (int **m, const int *q, const int *p, const int *x)
{
  for (int i = 0; i < 64; i++)
    for (int j = 0; j < 64; j++)
      m[i][j] = j;
  for (int i = 0; i < 64; i++)
    for (int j = 0; j < 64; j++)
      m[i][j] += x[p[q[j]]];
}

int
main (void)
{
  static int zeros[64];
  int *rows[64], at[] = { 0, 8 }, two = 2;
  double zero = 0;
  for (int i = 0; i < 64; i++)
    rows[i] = a + 64 * i;

  a[0] = 64, after_loop (a, a, 0);
  a[0] = 64, later_iteration (a, a, 0);
  a[0] = 1, far_element (a, a, &zero);
  through_rows (rows, &two, 8);
  a[0] = 1 << 22, through_rows (rows, a, 8);
  a[0] = 1 << 22, two_tables (rows + 1, rows, a, 8);
  a[0] = 1 << 22, scatter (a, at, a, 8);
  mix (a, sizeof a);
  a[0] = 1 << 30, two_levels (rows, a, zeros, zeros);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { kernel-ran rows } } */
/* { dg-final { original-ran rows "may be overwritten" } } */
/* { dg-final { original-ran two "may be overwritten" } } */
/* { dg-final { same-output-as-plain } } */

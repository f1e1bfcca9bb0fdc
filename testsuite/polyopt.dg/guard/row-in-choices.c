/* An element of a row is read always, and also in the arm of a choice whose
   test has led to that row before.  The guard must still test that row for
   overlap where the arm does not run.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

enum { N = 40 };
double a[N * N + N], b[N * N + N];
double *rows[N];

OPAQUE void
by_mode (int n, int mode, double **x, double *y)
{
  for (int j = 0; j < n; j++) /* { dg-line by_mode } */
    for (int i = 0; i < n; i++)
      y[i * n + j] = (mode > 0 ? x[i][j + 1] : 0.5) - x[i][j]
                     - (mode > 0 ? x[i][j] : 1);
}

OPAQUE void
by_parity (int n, double **x, double *y)
{
  for (int j = 0; j < n; j++) /* { dg-line by_parity } */
    for (int i = 0; i < n; i++)
      y[i * n + j]
          = (i % 2 ? x[i][j + 1] : 0.5) - x[i][j] - (i % 2 ? x[i][j] : 1);
}

/* Have the even rows lie in EVEN, and the odd ones in A.  */
HARNESS void
point (double *even)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  for (int i = 0; i < N; i++)
    rows[i] = i % 2 ? a + i * N : even + (i ? i - 1 : 0) * N + 1;
}

int
main (void)
{
  for (int overlaps = 0; overlaps < 2; overlaps++)
    {
      point (overlaps ? b : a);
      by_mode (N, 0, rows, b);
      mix (b, sizeof b);
      point (overlaps ? b : a);
      by_parity (N, rows, b);
      mix (b, sizeof b);
    }
  return finish ();
}

/* { dg-final { kernel-ran by_mode } } */
/* { dg-final { original-ran by_mode "overlap" } } */
/* { dg-final { kernel-ran by_parity } } */
/* { dg-final { original-ran by_parity "overlap" } } */
/* { dg-final { same-output-as-plain } } */

/* Register tiles within a parallel reduction update the task's own copy.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -fplugin-arg-polyopt-parallel" } */
#include "harness.h"

int a[32][50][50], b[32][50][50], c[50][50];

OPAQUE void
symmetrise (int m, int n, int c[n][n], int a[m][n][n], int b[m][n][n])
{
  for (int t = 0; t < m; t++) /* { dg-line nest } */
    {
      for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
          for (int k = 0; k < n; k++)
            c[i][j] += a[t][i][k] * b[t][k][j];
      for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
          for (int k = 0; k < n; k++)
            c[j][i] += a[t][i][k] * b[t][k][j];
    }
}

int
main (void)
{
  fill_int (a, sizeof a);
  fill_int (b, sizeof b);
  symmetrise (32, 50, c, a, b);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-final { threads-ran nest } } */
/* { dg-final { same-output-as-plain } } */
/* { dg-final { scan-dump {row_\d+:p\d+ = \(partial_} } } */
/* { dg-final { scan-dump-not {row_\d+:p\d+ = \(c_} } } */

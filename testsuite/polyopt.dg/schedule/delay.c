/* A factorisation that searches, swaps and may stop has its updates delayed.
   They are complete at each exit.  */

/* { dg-do run } */
/* { dg-require-effective-target sse2 } */
/* { dg-additional-options "-fplugin-arg-polyopt-no-dispatch" } */
#include "harness.h"

enum
{
  N = 150
};

double a[N * N], b[N], *rows[N];

/* The multipliers are not stored, and the swap leaves out what is done.  */
OPAQUE int
solve (int n, double *a, double *b)
{
  for (int k = 0; k < n; k++) /* { dg-line solve } */
    {
      int p = k;
      for (int i = k + 1; i < n; i++)
        if (__builtin_fabs (a[i * n + k]) > __builtin_fabs (a[p * n + k]))
          p = i;
      if (a[p * n + k] == 0)
        return printf ("singular at %d\n", k);
      for (int j = k; j < n; j++)
        {
          double t = a[k * n + j];
          a[k * n + j] = a[p * n + j];
          a[p * n + j] = t;
        }
      double t = b[k];
      b[k] = b[p];
      b[p] = t;
      for (int i = k + 1; i < n; i++)
        {
          double f = a[i * n + k] / a[k * n + k];
          for (int j = k; j < n; j++)
            a[i * n + j] -= f * a[k * n + j];
          b[i] -= f * b[k];
        }
    }
  return 0;
}

/* Pointers are swapped, the pivot's row is scaled, and a step may be left
   out.  */
OPAQUE int
factor (int n, double **a)
{
  int info = 0;
  for (int k = 0; k < n; k++) /* { dg-line factor } */
    {
      int p = k;
      double most = 0;
      for (int i = k; i < n; i++)
        if (__builtin_fabs (a[i][k]) > most)
          most = __builtin_fabs (a[i][k]), p = i;
      if (most == 0)
        {
          info = k + 1;
          continue;
        }
      double *top = a[p];
      a[p] = a[k];
      a[k] = top;
      double pivot = top[k];
      for (int j = k + 1; j < n; j++)
        top[j] /= pivot;
      for (int i = k + 1; i < n; i++)
        for (int j = k + 1; j < n; j++)
          a[i][j] -= a[i][k] * top[j];
    }
  return info;
}

HARNESS void
prepare (int zero_column)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  for (int i = 0; i < N; i++)
    {
      rows[i] = a + i * N;
      if (zero_column < N)
        rows[i][zero_column] = 0;
    }
}

int
main (void)
{
  static const int zero_columns[] = { N, 0, 47, 48, 70 };
  for (int t = 0; t < 5; t++)
    {
      prepare (zero_columns[t]);
      note (solve (N, a, b));
      mix (a, sizeof a);
      mix (b, sizeof b);
      prepare (zero_columns[t]);
      note (factor (N, rows));
      for (int i = 0; i < N; i++)
        mix (rows[i], sizeof b);
    }
  prepare (N);
  rows[100] = rows[99];
  note (factor (N, rows));
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "register tiles" "" { target *-*-* } solve } */
/* { dg-optimized "register tiles" "" { target *-*-* } factor } */
/* { dg-final { kernel-ran solve } } */
/* { dg-final { kernel-ran factor } } */
/* { dg-final { original-ran factor "overlap" } } */
/* { dg-final { same-output-as-plain } } */

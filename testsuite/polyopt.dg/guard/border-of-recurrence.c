/* A recurrence that loads early loses its border to another statement.  The
   guard still covers what only the border touches, and each instance still
   runs once when the author's tiles are removed.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

enum
{
  N = 32
};

char x[N], y[N];
int table[N + 2][N], weight[N];

#define STEP(i, j) (x[i] == y[j] ? t[i - 1][j - 1] & 7 : t[i][j - 1] & 3)

OPAQUE void
weighted (int n, int (*t)[N], const int *w)
{
  for (int i = 0; i < n; i++) /* { dg-line weighted } */
    for (int j = 1; j < n; j++)
      t[i][j] = w[i] + STEP (i, j);
}

OPAQUE void
tiled (int n, int size, int (*restrict t)[N])
{
  for (int ii = 0; ii < n; ii += size) /* { dg-line tiled } */
    for (int i = ii; i < (ii + size < n ? ii + size : n); i++)
      for (int j = 1; j < n; j++)
        t[i][j] += STEP (i, j);
}

/* The first of the ROWS is all border.  */
OPAQUE void
by_rows (int n, int **rows, int (*w)[N])
{
  for (int i = 1; i < n; i++) /* { dg-line by_rows } */
    {
      int *row = rows[i];
      for (int j = 1; j < n; j++)
        row[j] = (row[j - 1] & 7) + w[i][j] + (x[i] == y[j] ? w[i - 1][j] : 0);
    }
}

HARNESS void
try_rows (void)
{
  static int own[N][N];
  int *rows[N];
  for (int i = 0; i < N; i++)
    rows[i] = own[i];
  by_rows (N, rows, table);
  rows[1] = table[2] - 1;
  by_rows (N, rows, table);
  mix (own, sizeof own);
}

int
main (void)
{
  memcpy (x, "#ACGTTGCAACGGTCATGCATTGACCAGTACG", N);
  memcpy (y, "GATTACAGGCTTAACGTGCATGCCATAGCTAG", N);
  fill_int (table, sizeof table);
  weighted (N, table + 1, weight);
  weighted (N, table + 1, (int *)table + (N + 1) * N - 1);
  tiled (N, 5, table + 1);
  try_rows ();
  mix (table, sizeof table);
  return finish ();
}

/* { dg-final { scan-dump {early\w*:i32 = } } } */
/* { dg-final { kernel-ran weighted } } */
/* { dg-final { original-ran weighted "arrays overlap" } } */
/* { dg-final { kernel-ran tiled } } */
/* { dg-final { kernel-ran by_rows } } */
/* { dg-final { original-ran by_rows "arrays overlap" } } */
/* { dg-final { same-output-as-plain } } */

/* Reflections of a table of rows.  The diagonal element is in a row that the
   nest writes, and a test of a real decides whether any row is touched.  */
/* { dg-do run } */
#include "hazards.h"

enum { N = 200 };
double cells[N][N], *rows[N], norms[N], last[N];

OPAQUE void
reflect (int n, int k, double **a)
{
  for (int j = k + 1; j < n; j++) /* { dg-line reflect } */
    {
      double t = 0;
      for (int i = k; i < n; i++)
        t += a[i][k] * a[i][j];
      t = -t / a[k][k];
      for (int i = k; i < n; i++)
        a[i][j] += t * a[i][k];
    }
}

OPAQUE void
reflect_unless_zero (int n, int k, double **a, const double *norm, double *e)
{
  for (int j = k + 1; j < n; j++) /* { dg-line unless } */
    {
      if (norm[k] != 0)
        {
          double t = 0;
          for (int i = k; i < n; i++)
            t += a[i][k] * a[i][j];
          for (int i = k; i < n; i++)
            a[i][j] -= t * a[i][k] / norm[k];
        }
      e[j] = a[k][j];
    }
}

int
main (void)
{
  fill_double (cells, sizeof cells);
  for (int i = 0; i < N; i++)
    rows[i] = cells[i], cells[i][i] = norms[i] = N;
  reflect (N, 1, rows);
  reflect_unless_zero (N, 2, rows, norms, last);

  /* Without the reflection, one row is all that the table needs.  */
  double **one = before_gap (sizeof *one);
  *one = cells[0];
  norms[0] = 0;
  reflect_unless_zero (N, 0, one, norms, last);
  mix (cells, sizeof cells);
  mix (last, sizeof last);
  return finish ();
}

/* { dg-final { kernel-ran reflect } } */
/* { dg-final { kernel-ran unless } } */
/* { dg-final { same-output-as-plain } } */

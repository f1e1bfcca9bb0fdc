/* Recurrences beside parallel work, which the lanes take in turn.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "lanes.h"

OPAQUE void
sum_and_store (int n, int m, double *total, double *y, const double *a)
{
  double s = 0;
  for (int j = 0; j < m; j++) /* { dg-final { lanes-ran . } } */
    for (int i = 0; i < n; i++)
      {
        y[j * n + i] = a[j * n + i] / 3;
        s += y[j * n + i] / 7;
      }
  *total = s;
}

OPAQUE void
sum_in_memory (int n, int m, double *total, const double *a)
{
  for (int j = 0; j < m; j++) /* { dg-final { lanes-ran . } } */
    for (int i = 0; i < n; i++)
      *total += sqrt (fabs (a[j * n + i])) / 3;
}

OPAQUE void
position (int n, int m, double *result, const double *a)
{
  double best = 0;
  int at = -1;
  for (int j = 0; j < m; j++) /* { dg-final { lanes-ran . } } */
    for (int i = 0; i < n; i++)
      {
        double x = sqrt (fabs (a[j * n + i])) / 3;
        if (x > best)
          best = x, at = i;
      }
  result[0] = best;
  result[1] = at;
}

/* Neighbours share an element that moves, so it can be in no variable.  */
OPAQUE void
sum_pairs (int n, int m, double *y, const double *a)
{
  for (int j = 0; j < m; j++) /* { dg-final { kernel-ran . } } */
    for (int i = 0; i < n; i++)
      y[i / 2] += a[j * n + i] / 3;
}

/* The stores need the sum so far.  */
OPAQUE void
running_sum (int n, int m, double *y, const double *a)
{
  double s = 0;
  for (int j = 0; j < m; j++) /* { dg-final { kernel-ran . } } */
    for (int i = 0; i < n; i++)
      {
        y[j * n + i] = s / 5;
        s += a[j * n + i] / 3;
      }
}

int
main (void)
{
  ARRAY (double, a, N * M, fill_double);
  ARRAY (double, y, N * M, fill_double);
  ARRAY (double, total, M, fill_double);
  TRY (sum_and_store (N, M, total, y, a), y, N * M);
  TRY (sum_in_memory (N, M, total, a), total, M);
  TRY (position (N, M, total, a), total, 2);
  TRY (sum_pairs (N, M, y, a), y, N);
  TRY (running_sum (N, M, y, a), y, N * M);
}

/* { dg-final { same-output-as-plain } } */

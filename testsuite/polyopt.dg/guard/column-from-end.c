/* A subscript that is a size plus a constant stays in its row and plane.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[100][100], b[40][40][40];

OPAQUE void
fixed (int n)
{
  for (int j = 0; j < n; j++) /* { dg-line fixed } */
    {
      for (int i = 0; i < n; i++)
        a[j][i] += 1;
      a[j][n - 1] = a[j][n - 3];
      a[j][n - 2] = a[j][n - 9];
    }
}

OPAQUE void
variable (int n, double x[n][n])
{
  for (int i = 0; i < n - 3; i++) /* { dg-line variable } */
    for (int j = 0; j < n; j++)
      x[j][i] += x[j][n - 3];
}

OPAQUE void
flat (int n, double *x)
{
  for (int i = 0; i < n - 3; i++) /* { dg-line flat } */
    for (int j = 0; j < n; j++)
      x[j * n + i] += x[j * n + n - 3];
}

OPAQUE void
second_half (int n, int k)
{
  for (int i = 0; i < n; i++) /* { dg-line second_half } */
    for (int j = 0; j < n; j++)
      a[j][i] += a[j][k + 60];
}

OPAQUE void
planes (int n, int k)
{
  for (int p = 0; p < n; p++) /* { dg-line planes } */
    for (int j = 1; j < n; j++)
      for (int i = 0; i < n; i++)
        b[p][j][i] += b[p][39][k] + b[p][j - 1][n - 7] + b[p][n - 7][i]
                      + b[p][n - 1][n - 1];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fixed (100);
  variable (100, a);
  flat (100, (double *)&a);
  second_half (100, 5);
  mix (a, sizeof a);
  fill_double (b, sizeof b);
  planes (40, 5);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-final { kernel-ran fixed } } */
/* { dg-final { kernel-ran variable } } */
/* { dg-final { kernel-ran flat } } */
/* { dg-final { kernel-ran second_half } } */
/* { dg-final { kernel-ran planes } } */
/* { dg-final { same-output-as-plain } } */

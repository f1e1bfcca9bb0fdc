/* Pointers and indices that advance in place of subscripts.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[2000], b[2000];

OPAQUE void
by_rows (int n, int ld, double *x, const double *y)
{
  for (int i = 0; i < n; i++, x += ld) /* { dg-line by_rows } */
    {
      const double *q = y;
      for (double *p = x; p != x + n; p++)
        *p += *q++;
    }
}

OPAQUE void
running_index (int n, double *x, const double *y)
{
  int k = 0;
  for (int i = 0; i < n; i++) /* { dg-line running_index } */
    for (int j = 0; j < n; j++)
      x[k++] += y[j * n + i];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  by_rows (37, 41, a, b);
  running_index (37, a, b);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } by_rows } */
/* { dg-optimized "optimised" "" { target *-*-* } running_index } */
/* { dg-final { kernel-ran by_rows } } */
/* { dg-final { kernel-ran running_index } } */
/* { dg-final { same-output-as-plain } } */

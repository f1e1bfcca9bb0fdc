/* A late iteration of one inner loop may leave before the source computes the
   bound of the next.  The estimate of the work must not compute it either.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include "harness.h"

#include <setjmp.h>

enum
{
  N = 64
};

int length[N];
double x[N], y[N];
jmp_buf way_out;

static inline double
row_sum (int i)
{
  double sum = 0;
  for (int k = 0; k < length[i]; k++)
    sum += x[k] * x[k + 1];
  return sum;
}

OPAQUE void
scale (int n, int m, int stop, int total, int parts)
{
  for (int i = 0; i < n; i++) /* { dg-line rows } */
    {
      double sum = row_sum (i);
      for (int j = 0; j < m; j++)
        {
          if (j == stop)
            longjmp (way_out, 1);
          sum += x[j];
        }
      int share = total / parts;
      for (int j = 0; j < share; j++)
        sum *= x[j];
      y[i] = sum;
    }
}

int
main (void)
{
  fill_double (x, sizeof x);
  for (int i = 0; i < N; i++)
    length[i] = i % 7;
  scale (N, 9, 20, 30, 3);
  if (!setjmp (way_out))
    scale (N, 9, 4, 30, 0);
  mix (y, sizeof y);
  return finish ();
}

/* { dg-optimized "as they are written" "" { target *-*-* } rows } */
/* { dg-final { same-output-as-plain } } */

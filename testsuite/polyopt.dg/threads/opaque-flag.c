/* The guard must not divide for a flag that the source sets only after a test
   of the divisor.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include "harness.h"

enum
{
  N = 64
};

int length[N];
double x[N], y[2 * N];

OPAQUE void
sort_rows (int n, int is_plain, int total, int parts)
{
  for (int i = 0; i < n; i++)
    {
      double sum = 0;
      for (int k = 0; k < length[i]; k++)
        sum += x[k] * x[k + 1];
      _Bool is_large;
      if (!is_plain)
        {
          if (!parts)
            continue;
          is_large = total / parts > 3;
          if (sum > 3)
            continue;
        }
      else
        is_large = 0;
      y[2 * i + is_large] = sum;
    }
}

int
main (void)
{
  fill_double (x, sizeof x);
  for (int i = 0; i < N; i++)
    length[i] = i % 7;
  sort_rows (N, 0, 5, 1);
  sort_rows (N, 0, 5, 0);
  mix (y, sizeof y);
  return finish ();
}

/* { dg-final { same-output-as-plain } } */

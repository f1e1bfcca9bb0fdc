/* Each iteration turns an integer into a real, after earlier ones have read
   it.  Their types do not keep those accesses apart.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

#include <stdlib.h>

enum { N = 4000 };
long ends[N];

OPAQUE void
convert (long n, float *reals, const int *integers, const long *end)
{
  for (long i = 0; i < n; i++) /* { dg-bogus "as they are written" } */
    {
      int sum = 0;
      for (long k = end[i]; k > i; k -= 1 + (integers[k] & 1))
        sum += integers[k];
      reals[i] = sum;
    }
}

int
main (void)
{
  int *cells = malloc (N * sizeof *cells);
  for (int i = 0; i < N; i++)
    cells[i] = i * 7 % 31, ends[i] = N - 1;
  convert (N, (float *)cells, cells, ends);
  mix (cells, N * sizeof *cells);
  return finish ();
}

/* { dg-final { same-output-as-plain } } */

/* PR 115192: the test for overlap misses that pairs at a run-time stride
   depend on each other.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

int a[8][1024] __attribute__ ((aligned (16)));

OPAQUE void
accumulate (long rows, long n, long stride)
{
  for (long r = 0; r < rows; r++) /* { dg-line nest } */
    for (long i = 1; i < n; i++)
      {
        a[r][4 * stride * i] = a[r][4 * stride * (i - 1)] + 3;
        a[r][4 * stride * i + 1] = a[r][4 * stride * (i - 1) + 1] + 7;
      }
}

int
main (void)
{
  for (int n = 2; n < 10; n++)
    {
      fill_int (a, sizeof a);
      accumulate (1, n, 5);
      mix (a, sizeof a);
    }
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

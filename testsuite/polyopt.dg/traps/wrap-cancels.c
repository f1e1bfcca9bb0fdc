/* Two sums that share a term differ by the rest only if neither wraps.  */
/* { dg-do run { target lp64 } } */
/* { dg-additional-options "-fwrapv -fplugin-arg-polyopt-force" } */
#include "harness.h"
#include <limits.h>
#include <stdlib.h>

long a[64][64], x[64];

OPAQUE void
compare (unsigned long base, int n)
{
  for (int i = 0; i < n; i++) /* { dg-line compare } */
    for (int j = 0; j < n; j++)
      if ((long)(base + i) > (long)(base + j))
        a[j][i]++;
}

OPAQUE void
add (const long *x, long k, int n)
{
  for (int i = 0; i < n; i++) /* { dg-line add } */
    for (int j = 0; j < n; j++)
      {
        if (x[j] + k < x[j])
          exit (finish ());
        a[j][i] = x[j] + k;
      }
}

int
main (void)
{
  compare (5, 64);
  compare (LONG_MAX - 10, 64);
  mix (a, sizeof a);
  x[7] = LONG_MAX - 1;
  add (x, 5, 64);
  abort ();
}

/* { dg-final { kernel-ran compare } } */
/* { dg-final { original-ran compare "out of range" } } */
/* { dg-final { original-ran add "may wrap" } } */
/* { dg-final { same-output-as-plain } } */

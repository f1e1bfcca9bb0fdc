/* A loop within blocks of a few elements is as long as all the blocks.  */
/* { dg-do run } */
#include "harness.h"

#include <math.h>

enum { N = 8000 };
float a[N], b[N];

OPAQUE void
roots (int n)
{
  for (int block = 0; block < n / 8; block++) /* { dg-line nest } */
    {
      int end = (block + 1) * 8 > n ? n : (block + 1) * 8;
      for (int i = block * 8; i < end; i++)
        b[i] = 1 / sqrtf (2 + a[i] * a[i] + sqrtf (b[i] * b[i] + 1));
    }
}

int
main (void)
{
  fill_float (a, sizeof a);
  fill_float (b, sizeof b);
  roots (N - 3);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

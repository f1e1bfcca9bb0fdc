/* Counters have 32 bits, and the host takes over when that is too few.  An
   address may wrap on the way.  A tall grid takes several launches, and narrow
   arguments arrive whole.  */

/* { dg-do run { target nvptx } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=nvptx" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

#define TALL 66000

long a[300];
signed char b[TALL];

OPAQUE void
count (long first, long end)
{
  for (long i = first; i < end; i++) /* { dg-line counts } */
    a[i - first] += i * 5000000000;
}

OPAQUE void
shift (int n, long by, long *far)
{
  for (int i = 0; i < n; i++) /* { dg-line shifts } */
    far[i + by] ^= i;
}

OPAQUE void
tall (int l, int n, signed char *b, signed char x, unsigned short y, _Bool z)
{
  for (int i = 0; i < l; i++) /* { dg-line tall } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        b[(i * n + j) * n + k] += (i + x + y) / 7 + z;
}

int
main (void)
{
  count (-7, 250);
  count ((1L << 30) - 100, (1L << 30) + 100);
  shift (300, 1L << 40, (long *)((char *)a - (8L << 40)));
  tall (TALL, 1, b, -3, 65000, 1);
  mix (a, sizeof a);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-final { device-ran counts } } */
/* { dg-final { device-refused counts "its indices need 64 bits" } } */
/* { dg-final { device-ran shifts } } */
/* { dg-final { device-ran tall } } */
/* { dg-final { mock-saw {launch (65535|465) groups.*} 2 } } */
/* { dg-final { same-output-as-plain } } */

/* A pointer that may wrap is ordered by its address, not by its offset.  */
/* { dg-do run { target lp64 } } */
/* { dg-additional-options "-fno-strict-overflow -fplugin-arg-polyopt-force" } */
#include "harness.h"

long a[64][64];
unsigned long lengths[64];

OPAQUE void
count (char *p, unsigned long length, int n)
{
  for (int i = 0; i < n; i++) /* { dg-line count } */
    for (int j = 0; j < n; j++)
      a[j][i] += (p + length < p) + 2 * (p + lengths[j] < p);
}

OPAQUE void
advance (long *first, long *end, int n)
{
  for (int i = 0; i < n; i++) /* { dg-line advance } */
    for (long *p = first; p < end; p++)
      *p += i;
}

int
main (void)
{
  fill (lengths, sizeof lengths);
  count ((char *)a, 1UL << 63, 64);
  advance (a[0], a[0] + 64, 64);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { kernel-ran count } } */
/* { dg-final { kernel-ran advance } } */
/* { dg-final { same-output-as-plain } } */

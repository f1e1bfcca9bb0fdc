/* An unsigned 64-bit induction variable may wrap.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

uint64_t a[99];

OPAQUE void
weyl (int n, uint64_t state)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    {
      state += 0x9e3779b97f4a7c15u;
      a[i] = state ^ state >> 30;
    }
}

int
main (void)
{
  weyl (99, 1);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

/* A const routine may keep a cache, which threads must not share.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include "harness.h"

unsigned a[300][300];

static __attribute__ ((const, noinline)) unsigned
triangle (unsigned n)
{
  static unsigned reached, sum;
  while (reached < n)
    sum += ++reached;
  while (reached > n)
    sum -= reached--;
  return sum;
}

OPAQUE void
map (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line map } */
    for (int j = 0; j < n; j++)
      a[j][i] = triangle (a[j][i] % 1000);
}

int
main (void)
{
  fill (a, sizeof a);
  map (300);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { kernel-ran map } } */
/* { dg-final { same-output-as-plain } } */

/* A routine of the same unit may run on any thread, unless it or something
   that it calls names thread-local data.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include "harness.h"

__thread unsigned own_bias;
unsigned a[60][60];

static __attribute__ ((noinline)) unsigned
stir (unsigned x)
{
  return x * x + 7;
}

static __attribute__ ((noinline)) unsigned
bias (unsigned x)
{
  return x + own_bias;
}

static __attribute__ ((noinline)) unsigned
stir_twice (unsigned x)
{
  return stir (stir (x)) + 1;
}

static __attribute__ ((noinline)) unsigned
stir_and_bias (unsigned x)
{
  return bias (stir (x)) + 1;
}

OPAQUE void
map (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line map } */
    for (int j = 0; j < n; j++)
      a[i][j] = stir_twice (a[i][j]);
}

OPAQUE unsigned
sum (int n)
{
  unsigned s = 0;
  for (int i = 0; i < n; i++) /* { dg-line sum } */
    for (int j = 0; j < n; j++)
      s += stir_and_bias (a[i][j]);
  return s;
}

int
main (void)
{
  fill (a, sizeof a);
  own_bias = 11;
  map (60);
  note (sum (60));
  return finish ();
}

/* { dg-final { threads-ran map } } */
/* { dg-final { kernel-ran sum } } */
/* { dg-final { same-output-in-any-order } } */
/* { dg-final { same-output-as-plain } } */

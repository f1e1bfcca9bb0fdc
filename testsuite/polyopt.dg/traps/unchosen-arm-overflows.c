/* Signed arithmetic in an arm that is not chosen must not overflow.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

long b[999];

OPAQUE void
scale (int n)
{
  for (long i = 0; i < n; i++) /* { dg-line nest } */
    if (i < 9 && i * 1000000000000000000 > n)
      b[i] = 1;
    else
      b[i] = 2;
}

int
main (void)
{
  scale (999);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

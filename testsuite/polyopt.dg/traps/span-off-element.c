/* isl bounds 8 (i / 3) from below by -5.  Partial results that stood for the
   bytes from there on would be added up across the elements.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -fplugin-arg-polyopt-parallel" } */
#include "harness.h"

unsigned long long b[200], y[300];

OPAQUE void
gather (long n, unsigned long long *restrict b)
{
  for (long i = 0; i < n; i++) /* { dg-line nest } */
    b[8 + i / 3 + (y[i] & 3)] -= y[i] * y[i];
}

int
main (void)
{
  fill (b, sizeof b);
  fill (y, sizeof y);
  y[297] |= 3; /* Reach the end of the span.  */
  gather (298, b);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-final { threads-ran nest } } */
/* { dg-final { same-output-as-plain } } */

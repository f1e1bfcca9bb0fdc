/* An integer sum is a reduction.  A floating-point one is not, since its
   order matters.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

unsigned counts[70];

double terms[70];

OPAQUE unsigned
count (int n)
{
  unsigned total = 0;
  for (int i = 0; i < n; i++) /* { dg-line count } */
    total += counts[i];
  return total;
}

OPAQUE double
add (int n)
{
  double sum = 0;
  for (int i = 0; i < n; i++) /* { dg-line add } */
    sum += terms[i];
  return sum;
}

int
main (void)
{
  fill (counts, sizeof counts);
  fill_double (terms, sizeof terms);
  note (count (67));
  double sum[] = { add (67) };
  mix (sum, sizeof sum);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } count } */
/* { dg-optimized "optimised" "" { target *-*-* } add } */
/* { dg-final { kernel-ran count } } */
/* { dg-final { kernel-ran add } } */
/* { dg-final { scan-dump {parallel but for reductions S\d+:total} } } */
/* { dg-final { scan-dump-times "but for reductions" 1 } } */
/* { dg-final { scan-dump "innermost, minimal distance 1" } } */
/* { dg-final { same-output-as-plain } } */

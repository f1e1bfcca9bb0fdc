/* With -fassociative-math a floating-point sum is a reduction.  These
   terms are whole, so every order gives the same sum.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -fassociative-math -fno-signed-zeros -fno-trapping-math" } */
#include "harness.h"

int terms[70];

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
  fill_int (terms, sizeof terms);
  double sum[] = { add (67) };
  mix (sum, sizeof sum);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } add } */
/* { dg-final { kernel-ran add } } */
/* { dg-final { scan-dump {parallel but for reductions S\d+:sum} } } */
/* { dg-final { same-output-as-plain } } */

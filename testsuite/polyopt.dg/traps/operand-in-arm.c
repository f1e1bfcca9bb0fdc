/* The test has the quotient too, but only in an arm, so packing it would
   divide by zero.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

int a[64][64], b[64][64], c[64][64], d[64];

OPAQUE void
add_greater (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        {
          int quotient = d[i] ? a[i][k] / d[i] : 0;
          c[i][j] += quotient > b[k][j] ? a[i][k] / d[i] : 0;
        }
}

int
main (void)
{
  fill_int (a, sizeof a);
  for (int i = 0; i < 64; i++)
    d[i] = i % 3;
  add_greater (64);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

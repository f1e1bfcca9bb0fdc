/* GCC takes sin for const, but it sets errno for an infinity, so it keeps its
   place among the calls of exp.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -lm" } */
#include <errno.h>
#include <math.h>
#include "harness.h"

double a[40][40], b[40][40], c[40][40];

OPAQUE void
waves (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      {
        b[j][i] = sin (a[j][i]);
        c[j][i] = exp (a[j][i]);
      }
}

int
main (void)
{
  /* By columns the domain error comes last; by rows the range error does.  */
  a[2][30] = -INFINITY;
  a[30][2] = 1000;
  waves (37);
  note (errno);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } nest } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

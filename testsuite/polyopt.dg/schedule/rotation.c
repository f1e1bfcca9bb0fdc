/* The jammed rows of a recurrence keep in variables what each iteration
   leaves for the next.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[70][70];

OPAQUE void
sweep (int rows, int columns)
{
  for (int i = 1; i < rows; i++) /* { dg-line nest } */
    for (int j = 2; j < columns; j++)
      a[i][j]
          = (a[i][j - 2] + a[i][j - 1] + a[i - 1][j - 1] + a[i - 1][j]) / 4;
}

int
main (void)
{
  fill_double (a, sizeof a);
  sweep (69, 2);
  sweep (69, 3);
  sweep (69, 67);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "unroll-and-jam" "" { target *-*-* } nest } */
/* { dg-final { scan-dump {kept\w*:f64 = } } } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

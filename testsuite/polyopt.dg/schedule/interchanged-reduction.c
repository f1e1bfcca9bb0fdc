/* An integer sum may be taken in another order, in which it overflows on
   the way.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

int a[60][60];

OPAQUE int
sum (int n)
{
  int s = 0;
  for (int j = 0; j < n; j++) /* { dg-line nest } */
    for (int i = 0; i < n; i++)
      s += a[i][j];
  return s;
}

int
main (void)
{
  fill_int (a, sizeof a);
  note (sum (59));
  a[0][0] = a[0][1] = 2000000000;
  a[1][0] = a[1][1] = -2000000000;
  note (sum (59));
  return finish ();
}

/* { dg-optimized "interchange" "" { target *-*-* } nest } */
/* { dg-final { scan-dump {convert:w32} } } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

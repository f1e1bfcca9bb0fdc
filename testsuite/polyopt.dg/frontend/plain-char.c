/* Whether a plain char is signed depends on the target, in a register tile and
   in a comparison alike.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

char a[41][41], b[41][41];
int c[41][41];

OPAQUE void
product (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line product } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}

OPAQUE void
clamp (char n)
{
  for (char j = 0; j < n; j++) /* { dg-line clamp } */
    for (char i = 0; i < n; i++)
      a[+i][+j] = b[+i][+j] > 100 ? 100 : b[+i][+j] / 3;
}

int
main (void)
{
  fill (a, sizeof a);
  fill (b, sizeof b);
  product (39);
  clamp (39);
  mix (a, sizeof a);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-final { kernel-ran product } } */
/* { dg-final { kernel-ran clamp } } */
/* { dg-final { same-output-as-plain } } */

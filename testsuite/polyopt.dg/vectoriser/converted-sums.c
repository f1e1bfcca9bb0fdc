/* PR 107212: signed sums of the unsigned members of a record.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

unsigned pairs[32][32][2];
int first[32], second[32];

OPAQUE void
sum_members (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    {
      int a = 0, b = 0;
      for (int j = 0; j < n; j++)
        a += pairs[i][j][0], b += pairs[i][j][1];
      first[i] = a < -100 || a > 100;
      second[i] = b;
    }
}

int
main (void)
{
  fill_int (pairs, sizeof pairs);
  for (int n = 1; n <= 32; n++)
    {
      sum_members (n);
      mix (first, sizeof first);
      mix (second, sizeof second);
    }
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

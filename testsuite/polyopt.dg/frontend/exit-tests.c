/* Exits by inequality, and tests at the bottom of a loop.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[40][40], b[40][40];

OPAQUE void
unequal (int n)
{
  for (int i = 0; i != n; i++) /* { dg-line unequal } */
    for (int j = 0; j != n; j++)
      a[j][i] += b[i][j];
}

OPAQUE void
at_bottom (int n)
{
  int i = 0;
  do
    {
      int j = 0;
      do
        a[j][i] += b[i][j];
      while (++j < n);
    }
  while (++i < n); /* { dg-line at_bottom } */
}

OPAQUE void
with_while (int n)
{
  int i = 0;
  while (i < n) /* { dg-line with_while } */
    {
      int j = 0;
      while (j <= i)
        {
          a[j][i] += b[i][j];
          j++;
        }
      i++;
    }
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  unequal (37);
  at_bottom (37);
  at_bottom (0);
  with_while (37);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } unequal } */
/* { dg-optimized "optimised" "" { target *-*-* } at_bottom } */
/* { dg-optimized "optimised" "" { target *-*-* } with_while } */
/* { dg-final { kernel-ran unequal } } */
/* { dg-final { kernel-ran at_bottom } } */
/* { dg-final { kernel-ran with_while } } */
/* { dg-final { same-output-as-plain } } */

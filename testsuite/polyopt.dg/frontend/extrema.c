/* Updates of a minimum, a maximum and the position of a minimum.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

int a[40][40], low[40], high[40], where[40];

OPAQUE void
range (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line range } */
    for (int j = 0; j < n; j++)
      {
        if (a[j][i] < low[i])
          low[i] = a[j][i];
        high[i] = a[j][i] > high[i] ? a[j][i] : high[i];
      }
}

OPAQUE void
argmin (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line argmin } */
    {
      int best = 1000, at = -1;
      for (int j = 0; j < n; j++)
        if (a[j][i] < best)
          {
            best = a[j][i];
            at = j;
          }
      where[i] = at;
    }
}

int
main (void)
{
  fill_int (a, sizeof a);
  fill_int (low, sizeof low);
  fill_int (high, sizeof high);
  fill_int (where, sizeof where);
  range (37);
  mix (low, sizeof low);
  mix (high, sizeof high);
  argmin (37);
  mix (where, sizeof where);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } range } */
/* { dg-optimized "optimised" "" { target *-*-* } argmin } */
/* { dg-final { kernel-ran range } } */
/* { dg-final { kernel-ran argmin } } */
/* { dg-final { same-output-as-plain } } */

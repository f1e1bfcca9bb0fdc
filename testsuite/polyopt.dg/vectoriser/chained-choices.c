/* PR 114027: two conditions in one iteration each set a variable to a
   constant.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

int low[64][64], high[64][64], last[64];

OPAQUE void
find_last (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    {
      int side = 0;
      for (int j = 0; j < n; j++)
        {
          if (low[i][j] & 1)
            side = 5;
          if (high[i][j] & 1)
            side = -5;
        }
      last[i] = side;
    }
}

int
main (void)
{
  fill (low, sizeof low);
  fill (high, sizeof high);
  find_last (64);
  mix (last, sizeof last);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

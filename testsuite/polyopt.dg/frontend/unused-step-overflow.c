/* The last value of X has a step that the source never computes.  Its overflow
   must tell GCC nothing of the loop around.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

int marks[100][100], last[100];

OPAQUE void
advance (int times, int n)
{
  for (int t = 0; t < times; t++) /* { dg-line nest } */
    {
      int x = 7;
      for (int i = 0; i < n - 1; i++)
        {
          x += t * 1500000000;
          marks[i][t] = 1;
        }
      last[t] = x + (t == 50);
    }
}

int
main (void)
{
  advance (100, 1);
  mix (last, sizeof last);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

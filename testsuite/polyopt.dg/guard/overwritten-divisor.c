/* The divisor in the test of an exit is zero until the nest stores to it.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "hazards.h"

int a[200][200];

OPAQUE void
number (int n, int *x, const int *d, int c, double limit)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      {
        x[j * 200 + i] = i + j + 1;
        if ((double)(c / *d) > limit)
          leave ();
      }
}

int
main (void)
{
  number (100, a[0], a[0], 5, 100);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { original-ran nest "overwritten" } } */
/* { dg-final { same-output-as-plain } } */

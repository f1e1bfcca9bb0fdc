/* isl finds a band that gives each read and the copy of its element the same
   place.  The read comes first at some places and last at others, so no order
   of the statements would do inside it.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

float a[70][140], b[70][140];

OPAQUE float
sweep (int m, int p)
{
  float total = 1;
  for (int i = 1; i + 1 < p; i++) /* { dg-line nest } */
    for (int j = m + 1; j >= 3; j -= 2)
      {
        total += a[i + 2][2 * j - 1];
        for (int k = 0; k < p; k++)
          a[j][k] = b[j][k];
      }
  return total;
}

int
main (void)
{
  fill_float (a, sizeof a);
  fill_float (b, sizeof b);
  float total = sweep (67, 67);
  mix (&total, sizeof total);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-bogus "illegal-schedule" "" { target *-*-* } nest } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

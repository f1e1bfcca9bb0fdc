/* An index is used only in later iterations, by when a store has brought it
   into range.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "hazards.h"

int a[200][200];

float table[4];

OPAQUE void
look_up (int n, int *x, const int *index, const float *t)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    {
      int k = *index;
      for (int j = 0; j < n; j++)
        x[j * 200 + i] = (i >= 5 ? (int)t[k] : 0) + (k & 1);
    }
}

int
main (void)
{
  a[0][0] = 1 << 29;
  look_up (100, a[0], a[0], table);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-missed {\[loaded-size\]} "" { target *-*-* } nest } */
/* { dg-final { same-output-as-plain } } */

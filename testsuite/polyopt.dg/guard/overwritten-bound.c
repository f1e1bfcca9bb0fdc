/* A store lengthens its own loop, which then fails a check, before the nest
   follows a null pointer.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "hazards.h"

int a[200][200], b[200][200];

OPAQUE void
spread (int n, int *x, const int *m, int size, const float *p)
{
  for (int t = 0; t < n; t++) /* { dg-line nest } */
    {
      for (int i = 0; i < *m; i++)
        {
          if (i >= size)
            leave ();
          x[i * 200 + t] = 150;
        }
      for (int j = 0; j < n; j++)
        b[j][t] = *p;
    }
}

int
main (void)
{
  a[0][0] = 50;
  TRY (spread (100, a[0], a[0], 100, NULL));
  mix (a, sizeof a);
  return finish ();
}

/* { dg-missed {\[early-exit\]} "" { target *-*-* } nest } */
/* { dg-final { same-output-as-plain } } */

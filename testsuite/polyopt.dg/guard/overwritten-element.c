/* The nest leaves if a store has changed an element.  The model takes that
   for impossible, and so has no test for it.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "hazards.h"

int a[200][200], b[200][200];

OPAQUE void
spread (int n, int *x, const int *m, const float *p)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    {
      for (int j = 0; j < n; j++)
        {
          int old = m[i];
          x[j * 200 + i] = i + 1;
          if (m[i] != old)
            leave ();
        }
      for (int j = 0; j < n; j++)
        b[j][i] = *p;
    }
}

int
main (void)
{
  TRY (spread (100, a[0], a[0], NULL));
  mix (a, sizeof a);
  return finish ();
}

/* { dg-missed {\[early-exit\]} "" { target *-*-* } nest } */
/* { dg-final { same-output-as-plain } } */

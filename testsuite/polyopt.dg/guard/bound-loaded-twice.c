/* A check fails in a loop whose bound is loaded again by a later loop.
   Between the two is a null pointer.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "hazards.h"

int a[200][200], b[200][200];

OPAQUE void
spread (int n, int wanted, const long *m, int size, const float *p)
{
  for (int t = 0; t < n; t++) /* { dg-line nest } */
    {
      if (wanted)
        {
          int i = 0;
          do
            {
              if (i >= size)
                leave ();
              a[i][t] = i;
            }
          while (++i < *m);
        }
      for (int j = 0; j < n; j++)
        b[j][t] = *p;
      for (int j = 0; j < *m; j++)
        b[j][t] += j;
    }
}

int
main (void)
{
  long m = 100;
  TRY (spread (100, 1, &m, 50, NULL));
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { original-ran nest "may not run to its end" } } */
/* { dg-final { same-output-as-plain } } */

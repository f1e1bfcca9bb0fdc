/* The nest leaves when a sum with an element wraps, before it follows a
   null pointer.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "hazards.h"

int a[200][200], b[200][200];

unsigned starts[100];

OPAQUE void
spread (int n, const unsigned *s, const float *p)
{
  for (int t = 0; t < n; t++) /* { dg-line nest } */
    {
      for (int i = 0; i < n; i++)
        {
          if ((long long)(s[i] + t + 1) < (long long)s[i])
            leave ();
          a[i][t] = i;
        }
      for (int j = 0; j < n; j++)
        b[j][t] = *p;
    }
}

int
main (void)
{
  starts[7] = -1;
  TRY (spread (100, starts, NULL));
  mix (a, sizeof a);
  return finish ();
}

/* { dg-missed {\[early-exit\]} "" { target *-*-* } nest } */
/* { dg-final { same-output-as-plain } } */

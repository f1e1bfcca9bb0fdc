/* A store sets the flag that makes the nest leave, before it follows a null
   pointer.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "hazards.h"

int a[200][200], b[200][200];

OPAQUE void
spread (int n, int *x, const int *failed, const float *p)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    {
      for (int j = 0; j < n; j++)
        x[j * 200 + i] = i + 1;
      if (*failed)
        leave ();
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

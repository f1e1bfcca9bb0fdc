/* The nest leaves when an integer wraps, long before it would follow a null
   pointer that comes earlier in the text.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "hazards.h"

int a[200][200], b[200][200];

OPAQUE void
spread (int n, int start, const float *p)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    {
      if (i >= 50)
        for (int j = 0; j < n; j++)
          a[j][i] = *p;
      if ((signed char)(start + i) < 0)
        leave ();
      for (int j = 0; j < n; j++)
        b[j][i] = j;
    }
}

int
main (void)
{
  TRY (spread (100, 120, NULL));
  mix (b, sizeof b);
  return finish ();
}

/* { dg-final { original-ran nest "may wrap" } } */
/* { dg-final { same-output-as-plain } } */

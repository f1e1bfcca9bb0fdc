/* A store clears the next pointer that the nest checks, so it never follows
   P.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "hazards.h"

int a[200][200];

void *slots[40000];

OPAQUE void
clear (int n, void **x, void *const *table, const float *p)
{
  for (int t = 0; t < n; t++) /* { dg-line nest } */
    {
      for (int i = 0; i < n; i++)
        {
          if (!table[i])
            leave ();
          x[i * 200 + t] = NULL;
        }
      for (int j = 0; j < n; j++)
        a[j][t] = *p;
    }
}

int
main (void)
{
  memset (slots, 1, sizeof slots);
  TRY (clear (100, slots + 1, slots, NULL));
  mix (slots, sizeof slots);
  return finish ();
}

/* { dg-missed {\[early-exit\]} "" { target *-*-* } nest } */
/* { dg-final { same-output-as-plain } } */

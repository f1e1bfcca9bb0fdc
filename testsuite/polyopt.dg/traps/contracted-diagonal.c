/* In one row of the temporary, the iterations would depend on each other.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"
#include <stdlib.h>

unsigned v[200], w[200];

OPAQUE void
diagonal (int n, int m, int first)
{
  unsigned (*t)[200] = malloc (n * sizeof *t);
  for (int j = 0; j < n; j++) /* { dg-line nest } */
    {
      if (first > 0)
        t[j][0] = 1;
      t[j][j] = v[j] * 3;
      t[j][j + m] = v[j] + 7;
      w[j] = t[j][j] * 5;
    }
  free (t);
}

int
main (void)
{
  fill (v, sizeof v);
  diagonal (99, 1, 0);
  mix (w, sizeof w);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

/* A cycle of gotos hands the array of one run of the nests to the next.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"
#include <stdlib.h>

double a[64][64], b[64][64], zeros[64 * 64];

OPAQUE int
is_first_call (void)
{
  static int calls;
  return calls++ == 0;
}

OPAQUE void
iterate (int n, int repeats, int resume)
{
  double *old = zeros, *t = zeros;
  if (resume)
    goto next;
again:
  note (0);
  int r = 0;
  do
    {
      t = malloc (sizeof (double) * n * n);
      for (int i = 0; i < n; i++) /* { dg-line nest } */
        for (int j = 0; j < n; j++)
          t[i * n + j] = a[i][j] + old[i * n + j] + 1;
      for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
          b[i][j] = t[i * n + j] * 2;
    }
  while (++r < repeats);
next:
  old = t;
  if (is_first_call ())
    goto again;
}

int
main (void)
{
  iterate (64, 1, 0);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

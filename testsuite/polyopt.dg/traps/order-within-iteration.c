/* The loop over I is parallel, but one of its jammed copies reads what another
   has just stored.  GCC would sink that store to the end of its group.  */

/* { dg-do run } */
/* { dg-options "-O3 -fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[40 * 41 * 42], b[42 * 42];

OPAQUE void
fold (int n, int rows, int columns, double (*a)[rows][columns], double *b)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 1; j < n; j++)
      a[i][2][j] = 0.5 * (a[i][j - 1][2] + b[j * columns + i]);
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  fold (40, 41, 42, (void *) a, b);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { scan-dump {jams \d} } } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

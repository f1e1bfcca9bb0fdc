/* Stores to one element in both arms of a branch become one statement.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fno-tree-sink -fno-tree-cselim" } */
#include "harness.h"

int a[60][60], b[60][60];

OPAQUE void
classify (int n)
{
  for (int j = 0; j < n; j++) /* { dg-line nest } */
    for (int i = 0; i < n; i++)
      if (a[i][j] > 20)
        b[i][j] = i;
      else
        b[i][j] = b[i][j] / 3 + j;
}

int
main (void)
{
  fill_int (a, sizeof a);
  fill_int (b, sizeof b);
  classify (59);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-final { scan-dump-times {statement S\d+:} 1 } } */
/* { dg-final { scan-dump-not {may-write} } } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

/* The rows before and after the pivot row are each parallel.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include "harness.h"

unsigned d[90][90];

OPAQUE void
shorten (int n)
{
  for (int k = 0; k < n; k++) /* { dg-line nest } */
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++)
        {
          unsigned via = d[i][k] + d[k][j];
          d[i][j] = via < d[i][j] ? via : d[i][j];
        }
}

int
main (void)
{
  fill (d, sizeof d);
  shorten (89);
  mix (d, sizeof d);
  return finish ();
}

/* { dg-final { scan-dump {threads: boxes.*threads: boxes} } } */
/* { dg-final { threads-ran nest } } */
/* { dg-final { same-output-as-plain } } */
/* { dg-final { same-output-in-any-order } } */

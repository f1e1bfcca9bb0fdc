/* A nest that reads a whole plane again in each outer iteration is tiled.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double x[70][40], y[70][40], out[70][70][40];

OPAQUE void
combine (int n, int depth)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < depth; k++)
        out[i][j][k] += x[i][k] * y[j][k];
}

int
main (void)
{
  fill_double (x, sizeof x);
  fill_double (y, sizeof y);
  combine (69, 39);
  mix (out, sizeof out);
  return finish ();
}

/* { dg-optimized "cache tiles" "" { target *-*-* } nest } */
/* { dg-final { scan-dump {loop i\w*, tiles of.*loop j\w*, tiles of} } } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

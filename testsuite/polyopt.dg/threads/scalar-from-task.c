/* A scalar that one task sets reaches the code after the region.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include "harness.h"

double a[300][70], b[300][70];

OPAQUE double
scale (int n, int chosen)
{
  double kept = -1;
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    {
      for (int j = 0; j < 70; j++)
        b[i][j] += 3 * a[i][j];
      if (i == chosen)
        kept = b[i][5];
    }
  return kept;
}

int
main (void)
{
  fill_double (a, sizeof a);
  double kept[] = { scale (300, 0), scale (300, 170), scale (300, 300) };
  mix (kept, sizeof kept);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-final { scan-dump {threads: boxes} } } */
/* { dg-final { threads-ran nest } } */
/* { dg-final { same-output-as-plain } } */
/* { dg-final { same-output-in-any-order } } */

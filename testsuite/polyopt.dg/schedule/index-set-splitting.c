/* Only iteration K writes what the others read, so those on each side of
   it are parallel.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

unsigned d[70][70];

OPAQUE void
shortest_paths (int n)
{
  for (int k = 0; k < n; k++) /* { dg-line shortest_paths } */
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
  shortest_paths (67);
  mix (d, sizeof d);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } shortest_paths } */
/* { dg-final { kernel-ran shortest_paths } } */
/* { dg-final { scan-dump {loop j[^\n]*innermost parallel.*loop j[^\n]*innermost parallel} } } */
/* { dg-final { same-output-as-plain } } */

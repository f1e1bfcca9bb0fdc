/* GCC repeats an invariant call that may set errno, or whose argument a store
   may change.  A kernel makes it once.  */
/* { dg-do run } */
#include "harness.h"

#include <math.h>

enum { N = 99 };
double grid[N * N], angles[N];

OPAQUE void
decay (int n, double *a, const double *rate)
{
  for (int j = 0; j < n; j++) /* { dg-final { kernel-ran . } } */
    for (int i = 0; i < n; i++)
      a[j * n + i] *= exp (-rate[j]);
}

OPAQUE void
weigh (int n, double *a, const double *latitude)
{
  for (int j = 0; j < n; j++) /* { dg-final { kernel-ran . } } */
    for (int i = 0; i < n; i++)
      a[j * n + i] *= cos (latitude[j]);
}

int
main (void)
{
  fill_double (grid, sizeof grid);
  fill_double (angles, sizeof angles);
  decay (N, grid, angles);
  weigh (N, grid, angles);
  mix (grid, sizeof grid);
  return finish ();
}

/* { dg-final { same-output-as-plain } } */

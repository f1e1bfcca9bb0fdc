/* The guard must not read ahead by a size that the region overwrites first.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

int sizes[8] = { 1 << 28 }, order[4] = { 3, 1, 0, 2 };
double x[4], y[4];

OPAQUE void
gather (int n, int *all, const int *size)
{
  for (int i = 0; i < n; i++)
    all[i] = 1;
  for (int i = 0; i < *size; i++)
    y[i] = x[order[i]];
}

int
main (void)
{
  fill_double (x, sizeof x);
  gather (8, sizes, sizes);
  mix (y, sizeof y);
  return finish ();
}

/* { dg-final { same-output-as-plain } } */

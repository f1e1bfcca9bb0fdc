/* A routine that may be patched while the program runs stays out of line.  */
/* { dg-additional-options "-flive-patching=inline-only-static" } */
#include "large-routine.h"

void
rotate (double u, double v, double *x, double *y)
{
  STEPS, STEPS, STEPS, STEPS;
  *x = u, *y = v;
}

void
sweep (int n, double *x, double *y)
{
  for (int i = 0; i < n; i++)
    rotate (x[i], y[i], &x[i], &y[i]);
}

/* { dg-final { same-assembly-as-plain } } */

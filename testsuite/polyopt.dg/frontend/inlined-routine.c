/* A routine that GCC leaves out of line is inlined, unless libm might then
   round differently.  */
/* { dg-do run } */
/* { dg-require-effective-target avx2 } */
/* { dg-additional-options "-march=haswell -ffp-contract=off" } */
/* { dg-additional-options "--param=l1-cache-size=32 --param=l2-cache-size=512" } */
#include "harness.h"
#include "large-routine.h"

#include <math.h>

void
rotate (double u, double v, double *x, double *y)
{
  STEPS;
  *x = u, *y = v;
}

void
rotate_root (double u, double v, double *x, double *y)
{
  STEPS;
  *x = cbrt (u), *y = v;
}

OPAQUE void
plain (int n, double *x, double *y)
{
  for (int i = 0; i < n; i++) /* { dg-final { kernel-ran . } } */
    rotate (x[i], y[i], &x[i], &y[i]);
}

OPAQUE void
with_libm (int n, double *x, double *y)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[(call|no-gain)\]} } */
    rotate_root (x[i], y[i], &x[i], &y[i]);
}

double a[1001], b[1001];

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  plain (1001, a, b);
  with_libm (1001, a, b);
  mix (a, sizeof a);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-final { same-output-as-plain } } */

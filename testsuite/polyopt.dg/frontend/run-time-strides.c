/* Strides that are known only at run time, as in the BLAS.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[2000], u[200], v[200];

OPAQUE void
unit (int n, double *m, const double *x, int incx, const double *y, int incy)
{
  for (int i = 0; i < n; i++) /* { dg-line unit } */
    for (int j = 0; j < n; j++)
      m[j * n + i] += x[i * incx] * y[j * incy];
}

OPAQUE void
spaced (int n, const double *m, double *y, int incy)
{
  for (int i = 0; i < n; i++) /* { dg-line spaced } */
    for (int j = 0; j < n; j++)
      y[j * incy] += m[i * n + j];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (u, sizeof u);
  fill_double (v, sizeof v);
  unit (37, a, u, 1, v, 1);
  mix (a, sizeof a);
  spaced (37, a, v, 3);
  mix (v, sizeof v);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } unit } */
/* { dg-optimized "optimised" "" { target *-*-* } spaced } */
/* { dg-final { kernel-ran unit } } */
/* { dg-final { kernel-ran spaced } } */
/* { dg-final { same-output-as-plain } } */

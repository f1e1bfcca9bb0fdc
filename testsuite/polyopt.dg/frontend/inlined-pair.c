/* Once both routines are in the original loop, GCC 12 would fuse their
   products into one alternating instruction.  */
/* { dg-do run { target { avx2 && fma } } } */
/* { dg-additional-options "-march=haswell" } */
#include "gain.h"
#include "harness.h"

double
real (double ar, double ai, double br, double bi, double x)
{
  GAIN return ar * (br * t) - ai * (bi * t);
}

double
imaginary (double ar, double ai, double br, double bi, double x)
{
  GAIN return ai * (br * t) + ar * (bi * t);
}

OPAQUE void
multiply (int n, double *c, const double *a, const double *b, const double *x)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    {
      double r = real (a[2 * i], a[2 * i + 1], b[2 * i], b[2 * i + 1], x[i]);
      double m = imaginary (a[2 * i], a[2 * i + 1], b[2 * i], b[2 * i + 1], x[i]);
      c[2 * i] = r;
      c[2 * i + 1] = m;
    }
}

double a[2000], b[2000], c[2000], x[2000];

int
main (void)
{
  for (int i = 0; i < 2000; i++)
    a[i] = i + .1, b[i] = 1 / (i + 3.), x[i] = .3;
  multiply (1000, c, a, b, x);
  multiply (1000, a, a, b, x);
  mix (a, sizeof a);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { original-ran nest overlap } } */
/* { dg-final { same-output-as-plain } } */

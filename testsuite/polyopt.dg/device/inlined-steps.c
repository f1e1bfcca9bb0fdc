/* What is inlined for a device keeps its bits on the host: no complex product
   is folded, and no product is fused across routines.  */
/* { dg-do run { target { opencl && { avx2 && fma } } } } */
/* { dg-additional-options "-march=haswell -fplugin-arg-polyopt-offload=opencl" } */
#include "../frontend/gain.h"
#include "harness.h"
#include <complex.h>

void
step (int n, double *a, const double *b, double complex z1, double complex z2)
{
  for (int i = 0; i < n; i++)
    {
      double x = b[i], t = 1;
      FOUR (1) STEP (5) STEP (6)
      a[i] = creal (z1 * z2) * t;
    }
}

OPAQUE void
solve (int steps, int n, double *a, const double *b)
{
  for (int k = 0; k < steps; k++)
    step (n, a, b, .3 + .7 * I, .7 + .3001 * I);
}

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
turn (int steps, int n, double *c, const double *a, const double *b, const double *x)
{
  for (int k = 0; k < steps; k++)
    for (int i = 0; i < 2 * n; i += 2)
      {
        double r = real (a[i], a[i + 1], b[i], b[i + 1], x[i]);
        double m = imaginary (a[i], a[i + 1], b[i], b[i + 1], x[i]);
        c[i] = r;
        c[i + 1] = m;
      }
}

double a[2000], b[2000], x[2000];

int
main (void)
{
  for (int i = 0; i < 2000; i++)
    a[i] = i + .1, b[i] = 1 / (i + 3.), x[i] = .3;
  turn (2, 1000, a, a, b, x);
  mix (a, sizeof a);
  solve (2, 1000, b, x);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-final { same-output-as-plain } } */

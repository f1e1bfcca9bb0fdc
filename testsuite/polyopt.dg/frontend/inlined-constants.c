/* Inlined, this routine's complex product would be folded, and rounded once.  */
/* { dg-do run } */
#include "gain.h"
#include "harness.h"
#include <complex.h>

double
response (double x, double complex z1, double complex z2)
{
  GAIN return creal (z1 * z2) * t;
}

OPAQUE void
respond (int n, double *a, const double *b)
{
  for (int i = 0; i < n; i++)
    a[i] = response (b[i], .3 + .7 * I, .7 + .3001 * I);
}

double a[1000], b[1000];

int
main (void)
{
  b[1] = .5;
  respond (1000, a, b);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { same-output-as-plain } } */

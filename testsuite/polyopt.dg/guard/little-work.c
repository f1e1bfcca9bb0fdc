/* Without force, the kernel runs only where it has enough work.  Here the
   size is loaded, so the guard decides.  */

/* { dg-do run } */
#include "harness.h"

double a[40000], b[40000], c[40000];

OPAQUE void
multiply (const int *size, double *z, const double *x, const double *y)
{
  for (int i = 0; i < *size; i++) /* { dg-line multiply } */
    for (int j = 0; j < *size; j++)
      for (int k = 0; k < *size; k++)
        z[i * *size + j] += x[i * *size + k] * y[k * *size + j];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  fill_double (c, sizeof c);
  int small = 2, large = 199;
  multiply (&small, c, a, b);
  multiply (&large, c, a, b);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-optimized "register tiles" "" { target *-*-* } multiply } */
/* { dg-final { kernel-ran multiply } } */
/* { dg-final { original-ran multiply "too little work" } } */
/* { dg-final { same-output-as-plain } } */

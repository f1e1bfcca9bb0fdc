/* Where pow may set errno, only some versions of GCC multiply for a square.  A
   kernel does as its own does.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

#include <errno.h>
#include <math.h>

double x[4003];

OPAQUE void
square (int n, double *a)
{
  for (int i = 0; i < n; i++) /* { dg-final { kernel-ran . } } */
    a[i] = pow (a[i], 2);
}

int
main (void)
{
  fill_double (x, sizeof x);
  x[7] = 1e200;
  square (4003, x);
  note (errno);
  mix (x, sizeof x);
  return finish ();
}

/* { dg-final { same-output-as-plain } } */

/* The trial of a call sees the errors that GCC does not expect of it.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

#include <errno.h>
#include <math.h>

enum { N = 64 };
double a[N][N], b[N][N];

#define SCALE(varying, fixed)                                                 \
  for (int i = 0; i < n; i++)                                                 \
    for (int j = 0; j < n; j++)                                               \
      {                                                                       \
        double x = varying (a[j][i]);                                         \
        b[j][i] = x * fixed (t);                                              \
      }

OPAQUE void
underflows (int n, double t)
{
  SCALE (sqrt, exp) /* { dg-line underflows } */
}

OPAQUE void
has_no_sine (int n, double t)
{
  SCALE (exp, sin) /* { dg-line has_no_sine } */
}

int
main (void)
{
  a[5][7] = -1;
  underflows (N, -2000);
  note (errno);
  a[5][7] = 2000;
  has_no_sine (N, INFINITY);
  note (errno);
  return finish ();
}

/* { dg-final { original-ran underflows "a call sets errno" } } */
/* { dg-final { original-ran has_no_sine "a call sets errno" } } */
/* { dg-final { same-output-as-plain } } */

/* GCC multiplies for small powers, and so does a kernel, in the same order.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -fno-math-errno" } */
#include "harness.h"

#include <math.h>

enum { N = 4003 };
double x[N], y[N], out[N];

OPAQUE void
distances (int n, double *to, const double *a, const double *b)
{
  for (int i = 0; i < n; i++) /* { dg-final { kernel-ran . } } */
    to[i] = sqrt (pow (a[i] - b[0], 2) + pow (b[i] - a[0], 2));
}

#define POWI(n) __builtin_powi (a[i] + 2, n)

OPAQUE void
powers (int n, double *to, const double *a)
{
  for (int i = 0; i < n; i++) /* { dg-final { kernel-ran . } } */
    to[i] = POWI (3) * POWI (-5) * POWI (6) * POWI (-7) * POWI (8) * POWI (-4)
            * POWI (11) * pow (a[i], 3);
}

/* Here GCC leaves them to libgcc, which has another order.  */
OPAQUE __attribute__ ((cold)) void
cold_powers (int n, double *to, const double *a)
{
  for (int i = 0; i < n; i++) /* { dg-final { kernel-ran . } } */
    to[i] = POWI (-1) * POWI (6) * POWI (-13) * __builtin_powif (a[i] / 1e6, 6);
}

int
main (void)
{
  fill_double (x, sizeof x);
  fill_double (y, sizeof y);
  distances (N, out, x, y);
  mix (out, sizeof out);
  powers (N, out, x);
  mix (out, sizeof out);
  cold_powers (N, out, x);
  mix (out, sizeof out);
  return finish ();
}

/* { dg-final { scan-dump-not {@pow\([^\n]*, \+2:f64\)\n} } } */
/* { dg-final { same-output-as-plain } } */

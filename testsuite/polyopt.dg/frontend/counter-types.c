/* Counters of each width and sign.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[2000], b[2000];

OPAQUE void
with_long (long n, double *x, const double *y)
{
  for (long i = 0; i < n; i++) /* { dg-line with_long } */
    for (long j = 0; j < n; j++)
      x[i * n + j] += y[j * n + i];
}

OPAQUE void
with_size_t (size_t n, double *x, const double *y)
{
  for (size_t i = 0; i < n; i++) /* { dg-line with_size_t } */
    for (size_t j = 0; j < n; j++)
      x[i * n + j] += y[j * n + i];
}

OPAQUE void
with_unsigned (unsigned n, double *x, const double *y)
{
  for (unsigned i = 0; i < n; i++) /* { dg-line with_unsigned } */
    for (unsigned j = 0; j < n; j++)
      x[i * n + j] += y[j * n + i];
}

OPAQUE void
narrow (int n, double *x, const double *y)
{
  for (short i = 0; i < n; i++) /* { dg-line narrow } */
    for (unsigned char j = 0; j < n; j++)
      x[i * n + j] += y[j * n + i];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  with_long (37, a, b);
  with_size_t (37, a, b);
  with_unsigned (37, a, b);
  narrow (37, a, b);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } with_long } */
/* { dg-optimized "optimised" "" { target *-*-* } with_size_t } */
/* { dg-optimized "optimised" "" { target *-*-* } with_unsigned } */
/* { dg-optimized "optimised" "" { target *-*-* } narrow } */
/* { dg-final { kernel-ran with_long } } */
/* { dg-final { kernel-ran with_size_t } } */
/* { dg-final { kernel-ran with_unsigned } } */
/* { dg-final { kernel-ran narrow } } */
/* { dg-final { same-output-as-plain } } */

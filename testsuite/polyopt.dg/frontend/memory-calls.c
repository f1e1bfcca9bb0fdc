/* memset, memcpy and memmove are loops of the nest.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[2000], b[2000], c[2000];

OPAQUE void
clear (int n, double *x, const double *y)
{
  for (int i = 0; i < n; i++) /* { dg-line clear } */
    {
      memset (x + i * n, 0, n * sizeof *x);
      for (int j = 0; j < n; j++)
        x[i * n + j] += y[j * n + i];
    }
}

OPAQUE void
copy (int steps, int n, double *x, double *y)
{
  for (int t = 0; t < steps; t++) /* { dg-line copy } */
    {
      for (int i = 1; i < n - 1; i++)
        y[i] = x[i - 1] - x[i + 1];
      memcpy (x, y, n * sizeof *x);
    }
}

OPAQUE void
shift_down (int n, double *x)
{
  for (int i = 0; i < n; i++) /* { dg-line shift_down } */
    {
      memmove (x, x + 1, (n - 1) * sizeof *x);
      for (int j = 0; j < n; j++)
        x[j] += i;
    }
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  fill_double (c, sizeof c);
  clear (37, a, b);
  mix (a, sizeof a);
  copy (5, 37, a, c);
  mix (a, sizeof a);
  mix (c, sizeof c);
  shift_down (37, b);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } clear } */
/* { dg-optimized "optimised" "" { target *-*-* } copy } */
/* { dg-optimized "optimised" "" { target *-*-* } shift_down } */
/* { dg-final { kernel-ran clear } } */
/* { dg-final { kernel-ran copy } } */
/* { dg-final { kernel-ran shift_down } } */
/* { dg-final { same-output-as-plain } } */

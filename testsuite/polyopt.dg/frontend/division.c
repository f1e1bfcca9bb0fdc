/* Division and remainder by constants, and subscripts that alternate.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[40][40], b[40][40], rows[2][40];

OPAQUE void
upsample (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line upsample } */
    for (int j = 0; j < n; j++)
      a[i][j] += b[i / 2][j / 3] * b[i % 4][j];
}

OPAQUE void
negative (int n)
{
  for (int i = -n; i < n; i++) /* { dg-line negative } */
    for (int j = 0; j < n; j++)
      a[i + n][j] += b[i / 3 + 10][i % 3 + 2];
}

OPAQUE void
parity (int steps, int n)
{
  for (int t = 0; t < steps; t++) /* { dg-line parity } */
    for (int i = 1; i < n; i++)
      rows[(t + 1) & 1][i] = rows[t & 1][i - 1] - rows[t & 1][i + 1];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  fill_double (rows, sizeof rows);
  upsample (37);
  negative (17);
  mix (a, sizeof a);
  parity (9, 37);
  mix (rows, sizeof rows);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } upsample } */
/* { dg-optimized "optimised" "" { target *-*-* } negative } */
/* { dg-optimized "optimised" "" { target *-*-* } parity } */
/* { dg-final { kernel-ran upsample } } */
/* { dg-final { kernel-ran negative } } */
/* { dg-final { kernel-ran parity } } */
/* { dg-final { same-output-as-plain } } */

/* Steps other than one, and the bounds of a nest that was tiled by hand.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

#define MIN(x, y) ((x) < (y) ? (x) : (y))
#define MAX(x, y) ((x) > (y) ? (x) : (y))

double a[40][40], b[40][40];

OPAQUE void
strided (int n)
{
  for (int i = 1; i < n; i += 3) /* { dg-line strided } */
    for (int j = n; j > 0; j -= 2)
      a[j][i] += b[i][j];
}

OPAQUE void
tiled (int n)
{
  for (int t = 0; t < n; t += 8) /* { dg-line tiled } */
    for (int j = 0; j < n; j++)
      for (int i = t; i < MIN (t + 8, n); i++)
        a[i][j] += b[j][i];
}

OPAQUE void
banded (int n, int w)
{
  for (int i = 0; i < n; i++) /* { dg-line banded } */
    for (int j = MAX (0, i - w); j <= MIN (n - 1, i + w); j++)
      a[j][i] += b[i][j];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  strided (37);
  tiled (37);
  banded (37, 5);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } strided } */
/* { dg-optimized "optimised" "" { target *-*-* } tiled } */
/* { dg-optimized "optimised" "" { target *-*-* } banded } */
/* { dg-final { kernel-ran strided } } */
/* { dg-final { kernel-ran tiled } } */
/* { dg-final { kernel-ran banded } } */
/* { dg-final { same-output-as-plain } } */

/* Complex products, and sums that share a term, get register tiles.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-no-dispatch" } */
#include "harness.h"

#include <complex.h>
#include <math.h>

enum
{
  N = 29
};

double complex a[N * N], b[N * N], c[N * N];
float x[N * N], y[N * N], sums[N * N], squares[N * N];

OPAQUE void
in_place (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line in_place } */
    for (int k = 0; k < n; k++)
      for (int j = 0; j < n; j++)
        c[i * n + j] -= a[i * n + k] * b[k * n + j];
}

OPAQUE void
moments (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line moments } */
    for (int j = 0; j < n; j++)
      {
        float sum = 0, square = 0;
        for (int k = 0; k < n; k++)
          {
            float term = x[i * n + k] * y[k * n + j];
            sum += term;
            square += term * term;
          }
        sums[i * n + j] = sum;
        squares[i * n + j] = square;
      }
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  fill_double (c, sizeof c);
  fill_float (x, sizeof x);
  fill_float (y, sizeof y);

  /* The usual formula gives two NaNs for this, and C an infinity.  */
  a[2 * N + 3] = CMPLX (INFINITY, NAN);
  in_place (N);
  mix (c, sizeof c);
  moments (N);
  mix (sums, sizeof sums);
  mix (squares, sizeof squares);
  return finish ();
}

/* { dg-optimized "register tiles" "" { target *-*-* } in_place } */
/* { dg-optimized "register tiles" "" { target *-*-* } moments } */
/* { dg-final { scan-dump {register tile of S1} } } */
/* { dg-final { scan-dump {register tile of S3} } } */
/* { dg-final { kernel-ran in_place } } */
/* { dg-final { kernel-ran moments } } */
/* { dg-final { same-output-as-plain } } */

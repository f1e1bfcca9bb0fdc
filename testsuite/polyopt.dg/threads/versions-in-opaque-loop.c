/* The versions of a kernel for other processors share one call.  They are made
   once the loop around has got threads, which hides how ROWS is computed.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include "harness.h"

#define N 64

double a[N * N], b[N * N], c[4 * N * N], x[5];

OPAQUE void
products (int count, int n, const double *a, const double *b, double *c,
          const double *from, double *to)
{
  for (int t = 0; t < count; t++) /* { dg-line outer } */
    {
      int rows = 2 * n - 3;
      for (int i = 0; i < rows; i++) /* { dg-line nest } */
        for (int j = 0; j < N; j++)
          for (int k = 0; k < N; k++)
            c[t * N * N + i * N + j] += a[i * N + k] * b[k * N + j];
      double v = from[t];
      for (int i = 0; i < 512; i++)
        for (int j = 0; j < 512; j++)
          for (int k = 0; k < 64; k++)
            while (v > 1.0)
              v = v * 0.5 + 0.1 / (v + 3) + v * v * 1e-9;
      to[t] = v;
    }
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  products (2, 30, a, b, c, x, x + 1);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-optimized "as they are written" "opaque" { target *-*-* } outer } */
/* { dg-optimized "register tiles" "product" { target *-*-* } nest } */
/* { dg-final { original-ran outer {too little work|arrays overlap} } } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

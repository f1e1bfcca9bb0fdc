/* The stride of a diagonal is not taken for the length of a row, even where it
   is the simpler of the two.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double u[40 * 43], x[40 * 40];

#define SOLVE(ld)                                                             \
  for (int i = 0; i < m; i++)                                                 \
    {                                                                         \
      x[i] /= u[i * (ld) + i];                                                \
      for (int j = i + 1; j < m; j++)                                         \
        x[j] -= u[i * (ld) + j] * x[i];                                       \
    }

OPAQUE void
padded (int m, long n, const double *u, double *x)
{
  SOLVE (n + 3) /* { dg-line padded } */
}

OPAQUE void
trimmed (int m, long n, const double *u, double *x)
{
  SOLVE (n - 1) /* { dg-line trimmed } */
}

int
main (void)
{
  fill_double (u, sizeof u), fill_double (x, sizeof x);
  padded (9, 9, u, x);
  trimmed (9, 10, u, x + 9);
  mix (x, sizeof x);
  return finish ();
}

/* { dg-final { scan-dump-times {read: \{ S\d\[i0\] -> u_\d+\[i0, i0\]} 2 } } */
/* { dg-final { kernel-ran padded } } */
/* { dg-final { kernel-ran trimmed } } */
/* { dg-final { same-output-as-plain } } */

/* What becomes of NaNs, and of zeros of both signs, may depend on the order.
   The host then does the work.  */

/* { dg-do run { target nvptx } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=nvptx" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include <math.h>

#include "harness.h"

#define N 20

double x[N][N];

#define REDUCTION(name, update)                                               \
  OPAQUE double name (int n, double m)                                        \
  {                                                                           \
    for (int i = 0; i < n; i++)                                               \
      for (int j = 0; j < n; j++)                                             \
        m = update;                                                           \
    return m;                                                                 \
  }

REDUCTION (first, x[i][j] > m ? x[i][j] : m) /* { dg-line first } */
REDUCTION (last, x[i][j] >= m ? x[i][j] : m) /* { dg-line last } */
REDUCTION (restart, m > x[i][j] ? m : x[i][j]) /* { dg-line restart } */
REDUCTION (library, fmax (m, x[i][j])) /* { dg-line library } */

int
main (void)
{
  static const double values[] = { -1, 0.0, -0.0, NAN, -INFINITY };
  for (int k = 0; k < 125; k++)
    {
      for (int i = 0; i < N * N; i++)
        x[i / N][i % N] = -2 - i;
      x[3][7] = values[k % 5];
      x[11][2] = values[k / 5 % 5];
      double m = values[k / 25];

      /* fmax may give either zero.  */
      double results[] = { first (N, m), last (N, m), restart (N, m),
                           library (N, m) + 0.0 };
      mix (results, sizeof results);
    }
  return finish ();
}

/* { dg-final { scan-dump-times {reduction in S} 4 } } */
/* { dg-final { device-ran first } } */
/* { dg-final { device-ran last } } */
/* { dg-final { device-ran restart } } */
/* { dg-final { device-ran library } } */
/* { dg-final { device-refused restart "special case" } } */
/* { dg-final { same-output-as-plain } } */

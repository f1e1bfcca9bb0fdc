/* A product that skips zero multipliers gets register tiles, and still skips:
   it neither multiplies an infinity by zero, nor changes the sign of a zero,
   nor touches a row that no update needs.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-no-dispatch" } */
#include "harness.h"

#include <fenv.h>
#include <math.h>
#include <sys/mman.h>
#include <unistd.h>

enum
{
  M = 45,
  N = 37,
  L = 50
};

double a[M * L], b[L * N], c[M * N];

OPAQUE void
by_rows (int m, int n, int l, long pitch, double alpha, const double *x,
         const double *y, double *z)
{
  for (int k = 0; k < l; k++) /* { dg-line by_rows } */
    for (int i = 0; i < m; i++)
      {
        double factor = alpha * x[i * l + k];
        if (factor == 0)
          continue;
        for (int j = 0; j < n; j++)
          z[i * pitch + j] += factor * y[k * pitch + j];
      }
}

OPAQUE void
by_sums (int m, int n, int l, const double *x, const double *y, double *z)
{
  for (int i = 0; i < m; i++) /* { dg-line by_sums } */
    for (int j = 0; j < n; j++)
      {
        double sum = -0.0;
        for (int k = 0; k < l; k++)
          if (x[i * l + k] != 0)
            sum += y[k * n + j] / x[i * l + k];
        z[i * n + j] = sum;
      }
}

/* Run both with one multiplier in every PERIOD zero, or with only that one
   nonzero if IS_SPARSE.  */
HARNESS void
try_zeros (int period, int is_sparse)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  for (int at = 0; at < M * L; at++)
    if ((at % period == 0) != is_sparse)
      a[at] = 0;
  for (int at = 0; at < M * N; at++)
    c[at] = -0.0;
  for (int k = 0; k < L; k++)
    b[k * N + 5] = 0;
  b[3] = INFINITY;
  b[N + 9] = NAN;
  feclearexcept (FE_ALL_EXCEPT);
  by_rows (M, N, L, N, -0.75, a, b, c);
  mix (c, sizeof c);
  by_sums (M, N, L, a, b, c);
  mix (c, sizeof c);
  note (fetestexcept (FE_INVALID | FE_DIVBYZERO));
}

/* Row 7 of the results, or else of the second operand, is never needed.  */
HARNESS void
try_absent_row (int of_results)
{
  long page = sysconf (_SC_PAGESIZE), pitch = page / sizeof (double);
  double *z = mmap (0, (M + L) * page, PROT_READ | PROT_WRITE,
                    MAP_PRIVATE | MAP_ANONYMOUS, -1, 0),
         *y = z + M * pitch;
  fill_double (a, sizeof a);
  for (int k = 0; k < L; k++)
    fill_double (y + k * pitch, N * sizeof (double));
  for (int at = 0; at < M * L; at++)
    if ((of_results ? at / L : at % L) == 7)
      a[at] = 0;
  mprotect ((of_results ? z : y) + 7 * pitch, page, PROT_NONE);
  by_rows (M, N, L, pitch, 2, a, y, z);
  mix (z + 8 * pitch, N * sizeof (double));
}

int
main (void)
{
  try_zeros (97, 0);
  try_zeros (13, 0);
  try_zeros (3, 0);
  try_zeros (97, 1);
  try_absent_row (0);
  try_absent_row (1);
  return finish ();
}

/* { dg-optimized "register tiles" "" { target *-*-* } by_rows } */
/* { dg-optimized "register tiles" "" { target *-*-* } by_sums } */
/* { dg-final { kernel-ran by_rows } } */
/* { dg-final { kernel-ran by_sums } } */
/* { dg-final { same-output-as-plain } } */

/* A triangular product that skips zero multipliers gets register tiles.  It
   reads no more of an operand than the rows that use it do.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-no-dispatch" } */
#include "harness.h"

#include <sys/mman.h>
#include <unistd.h>

enum
{
  N = 45,
  L = 30,

  /* Each row of the second operand has so many elements on its first page.  */
  NEAR = 43
};

double a[N * L], c[N * N];

OPAQUE void
lower (int n, int l, long pitch, const double *x, const double *y, double *z)
{
  for (int i = 0; i < n; i++) /* { dg-line lower } */
    for (int k = 0; k < l; k++)
      if (x[i * l + k] != 0)
        for (int j = 0; j <= i; j++)
          z[i * n + j] += x[i * l + k] * y[k * pitch + j];
}

OPAQUE void
upper (int n, int l, long pitch, const double *x, const double *y, double *z)
{
  for (int k = 0; k < l; k++) /* { dg-line upper } */
    for (int i = 0; i < n; i++)
      if (x[i * l + k] != 0)
        for (int j = i; j < n; j++)
          z[i * n + j] -= x[i * l + k] * y[k * pitch + j];
}

/* Its tests read all of the second operand.  */
OPAQUE void
square (int n, int l, const double *x, double *z)
{
  for (int i = 0; i < n; i++) /* { dg-line square } */
    for (int k = 0; k < l; k++)
      if (x[i * l + k] != 0)
        for (int j = 0; j <= i; j++)
          z[i * n + j] += x[i * l + k] * x[j * l + k];
}

/* Have the rows from FIRST to before END skip update 7, and no others.  */
HARNESS void
skip_rows (int first, int end)
{
  fill_double (a, sizeof a);
  for (int i = first; i < end; i++)
    a[i * L + 7] = 0;
}

int
main (void)
{
  long page = sysconf (_SC_PAGESIZE), pitch = 2 * page / sizeof (double);
  double *pages = mmap (0, 2 * L * page, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS, -1, 0),
         *y = pages + pitch / 2 - NEAR;
  for (int k = 0; k < L; k++)
    fill_double (y + k * pitch, N * sizeof (double));
  skip_rows (10, 13);
  lower (N, L, pitch, a, y, c);
  upper (N, L, pitch, a, y, c);
  mix (c, sizeof c);

  mprotect (y + 7 * pitch + NEAR, page, PROT_NONE);
  skip_rows (NEAR, N);
  lower (N, L, pitch, a, y, c);
  square (N, L, a, c);

  /* Now it is the first two elements that are absent.  */
  mprotect (y + 7 * pitch + NEAR, page, PROT_READ);
  mprotect (pages + 7 * pitch, page, PROT_NONE);
  skip_rows (0, 2);
  upper (N, L, pitch, a, y + NEAR - 2, c);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-optimized "register tiles" "" { target *-*-* } lower } */
/* { dg-optimized "register tiles" "" { target *-*-* } upper } */
/* { dg-optimized "register tiles" "" { target *-*-* } square } */
/* { dg-final { kernel-ran lower } } */
/* { dg-final { kernel-ran upper } } */
/* { dg-final { kernel-ran square } } */
/* { dg-final { same-output-as-plain } } */

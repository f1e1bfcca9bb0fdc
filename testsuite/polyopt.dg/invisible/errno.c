/* Starting, waking and dismissing threads leaves errno alone, and a domain
   error in any of them comes back.  */

/* { dg-do run } */
/* { dg-set-target-env-var OMP_WAIT_POLICY passive } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include <errno.h>
#include <math.h>
#include "harness.h"

enum
{
  N = 600
};

double a[N][N], b[N][N];

OPAQUE void
roots (int n)
{
  for (int j = 0; j < n; j++) /* { dg-line nest } */
    for (int i = 0; i < n; i++)
      b[i][j] = sqrt (a[i][j]);
}

HARNESS void
expect_errno (int value)
{
  errno = EBADF;
  roots (N);
  if (errno != value)
    abort ();
  mix (b, sizeof b);
}

int
main (void)
{
  memset (a, 0x40, sizeof a);
  expect_errno (EBADF);
  a[N - 1][N - 1] = -1;
  expect_errno (EDOM);
  a[N - 1][N - 1] = 1;
  expect_errno (EBADF);
  return finish ();
}

/* { dg-final { threads-ran nest } } */
/* { dg-final { same-output-as-plain } } */
/* { dg-final { same-output-in-any-order } } */

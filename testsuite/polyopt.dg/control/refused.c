/* An illegal request is refused, with the dependence that forbids it.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-threads=1" } */
#include "harness.h"
#include <polyopt.h>

double a[70][70], b[70][70];

POLYOPT_TILE (16, 32) OPAQUE void
skewed (int n)
{
  for (int i = 1; i < n; i++) /* { dg-bogus "tiles of" } */
    for (int j = 0; j < n - 1; j++)
      a[i][j] = a[i - 1][j + 1] + 1; /* { dg-warning {loop 'j' cannot be tiled: the store to 'a' at line 15 must come before the load of 'a' at line 15, at a distance of \(1, -1\) in \(i, j\)} } */
}

POLYOPT_FUSE OPAQUE void
reversed (int n)
{
  for (int i = 0; i < n; i++) /* { dg-bogus "fused with line" } */
    b[0][i] = a[1][i] * 2;
  for (int i = 0; i < n; i++)
    a[0][i] = b[0][n - 1 - i]; /* { dg-warning "cannot be fused with the one before: the store to 'b' at line 22 must come before the load of 'b' at line 24" } */
}

POLYOPT_THREADS (2) OPAQUE void
recurrence (int n)
{
  for (int i = 1; i < n; i++)
    b[1][i] += b[1][i - 1]; /* { dg-warning {cannot be shared among threads: [^\n]* distance of \(1\) in \(i\)} } */
}

POLYOPT_UNROLL_FULLY OPAQUE void
unbounded (int n, double *x)
{
  for (int i = 0; i < n; i++)
    x[i] += i; /* { dg-warning "cannot be unrolled fully: it may have more than 64 iterations" } */
}

int
main (void)
{
  fill_double (a, sizeof a), fill_double (b, sizeof b);
  skewed (70), reversed (70), recurrence (70), unbounded (70, a[2]);
  mix (a, sizeof a), mix (b, sizeof b);
  return finish ();
}

/* { dg-final { same-output-as-plain } } */

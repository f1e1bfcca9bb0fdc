/* A link inlines a routine of another file, whatever the partitions, unless
   the loop is skipped.  */
/* { dg-do run } */
/* { dg-require-effective-target avx2 } */
/* { dg-additional-options "-march=haswell -ffp-contract=off -g" } */
/* { dg-additional-options "--param=l1-cache-size=32 --param=l2-cache-size=512" } */
/* { dg-additional-options "-flto=1 -flto-partition=max -fplugin-arg-polyopt-skip=skipped" } */
/* { dg-additional-sources inlined-in-link.inc } */
/* { dg-prune-output "serial compilation|for more information" } */
#include "harness.h"

void rotate (double u, double v, double *x, double *y);

OPAQUE void
wanted (int n, double *x, double *y)
{
  for (int i = 0; i < n; i++) /* { dg-final { kernel-ran . } } */
    rotate (x[i], y[i], &x[i], &y[i]);
}

OPAQUE void
skipped (int n, double *x, double *y)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[skipped\]} } */
    rotate (y[i], x[i], &x[i], &y[i]);
}

double a[1001], b[1001];

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  for (int step = 0; step < 3; step++)
    {
      wanted (1001, a, b);
      skipped (1001, a, b);
    }
  mix (a, sizeof a);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-final { same-output-as-plain } } */

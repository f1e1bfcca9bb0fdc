/* The arms of a branch are regions of their own.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[50][50], b[50][50];

OPAQUE double
choose (int n, int way)
{
  double last = 0;
  for (int i = 0; i < n; i++) /* { dg-line before } */
    for (int j = 0; j < n; j++)
      a[j][i] *= 3;
  if (way)
    for (int i = 0; i < n; i++) /* { dg-line one } */
      for (int j = 0; j < n; j++)
        last = b[j][i] += a[j][i];
  else
    for (int i = 0; i < n; i++) /* { dg-line other } */
      for (int j = 0; j < n; j++)
        last = b[j][i] -= a[i][j];
  return last;
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  note ((int64_t)choose (47, 0));
  note ((int64_t)choose (43, 1));
  mix (b, sizeof b);
  return finish ();
}

/* { dg-final { kernel-ran before } } */
/* { dg-final { kernel-ran one } } */
/* { dg-final { kernel-ran other } } */
/* { dg-final { same-output-as-plain } } */

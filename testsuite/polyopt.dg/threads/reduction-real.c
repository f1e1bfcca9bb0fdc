/* A sum that may be reassociated has the same bits on any number of
   threads.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
/* { dg-additional-options "-fassociative-math -fno-signed-zeros -fno-trapping-math" } */
#include "harness.h"

double a[20000];

OPAQUE double
sum_of_squares (int n)
{
  double s = 1;
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    s += a[i] * a[i];
  return s;
}

HARNESS void
check (int n)
{
  double s = sum_of_squares (n), expected = 1;
  for (int i = 0; i < n; i++)
    expected += a[i] * a[i];
  if (__builtin_fabs (s - expected) > 1e-11 * expected)
    abort ();
  mix (&s, sizeof s);
}

int
main (void)
{
  fill_double (a, sizeof a);
  check (0);
  check (19999);
  return finish ();
}

/* { dg-final { scan-dump {(?n)threads: .*, reductions} } } */
/* { dg-final { threads-ran nest } } */
/* { dg-final { same-output-in-any-order } } */

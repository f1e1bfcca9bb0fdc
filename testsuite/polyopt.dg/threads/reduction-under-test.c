/* A sum that only some iterations add to is still a reduction.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -fplugin-arg-polyopt-parallel" } */
#include "harness.h"

int a[5000];

OPAQUE long
sum_of_odd (int n)
{
  long sum = 0;
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    if (a[i] & 1)
      sum += a[i];
  return sum;
}

int
main (void)
{
  fill_int (a, sizeof a);
  note (sum_of_odd (4999));
  return finish ();
}

/* { dg-final { scan-dump {threads: fixed[^\n]*reductions} } } */
/* { dg-final { threads-ran nest } } */
/* { dg-final { same-output-in-any-order } } */
/* { dg-final { same-output-as-plain } } */

/* Each task of an integer reduction has a partial result, which may
   overflow where the running sum does not.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-parallel" } */
#include "harness.h"

enum
{
  N = 4096
};

int a[N];

OPAQUE int
sum (int n, int s)
{
  for (int i = 0; i < n; i++) /* { dg-line sum } */
    s += a[i];
  return s;
}

OPAQUE int
least (int n, int s)
{
  for (int i = 0; i < n; i++) /* { dg-line least } */
    s = a[i] < s ? a[i] : s;
  return s;
}

OPAQUE long
sum_of_large (int n)
{
  long s = 7;
  for (int i = 0; i < n; i++) /* { dg-line conditional } */
    s += a[i] > 50 ? a[i] : 0;
  return s;
}

int
main (void)
{
  fill_int (a, sizeof a);
  note (sum (0, 5));
  note (sum (N - 1, 5));
  note (least (N, 0));
  note (least (N, -1000));
  note (sum_of_large (N));
  a[0] = -2000000000;
  a[N - 2] = a[N - 1] = 2000000000;
  note (sum (N, 0));
  return finish ();
}

/* { dg-final { scan-dump-times {(?n)threads: .*, reductions} 3 } } */
/* { dg-final { threads-ran sum } } */
/* { dg-final { threads-ran least } } */
/* { dg-final { threads-ran conditional } } */
/* { dg-final { same-output-as-plain } } */
/* { dg-final { same-output-in-any-order } } */

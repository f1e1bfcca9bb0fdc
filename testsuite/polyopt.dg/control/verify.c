/* `verify' neither disturbs threads that own alternate elements, nor minds a
   variable that was never set.  */

/* { dg-do run } */
/* { dg-additional-options "-fopenmp -fplugin-arg-polyopt-verify -fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[99][99], b[99][99];
int owner[99][99];

OPAQUE void
count (int n, int me)
{
  for (int j = 0; j < n; j++) /* { dg-line count } */
    for (int i = 0; i < n; i++)
      if ((owner[i][j] & 1) == me)
        a[i][j] += 1;
}

OPAQUE double
last_of (int n, int m)
{
  double last;
  for (int j = 0; j < n; j++) /* { dg-line last } */
    for (int i = 0; i < m; i++)
      a[i][j] += last = b[i][j];
  return m ? last : 0;
}

int
main (void)
{
  fill_int (owner, sizeof owner), fill_double (b, sizeof b);
#pragma omp parallel for num_threads(2)
  for (int me = 0; me < 2; me++)
    for (int k = 0; k < 100; k++)
      count (99, me);
  a[0][0] = last_of (9, 9);
  a[0][1] = last_of (9, 0);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-output {^[0-9a-f]+\n(polyopt: [^\n]*: ran [^\n]*\n)*$} } */
/* { dg-final { kernel-ran count } } */
/* { dg-final { kernel-ran last } } */
/* { dg-final { same-output-as-plain } } */

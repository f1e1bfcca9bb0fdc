/* The size of the last nest is computed between the two nests of an earlier
   region, whose kernel bypasses that computation.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[70][70], b[70][70];

OPAQUE void
passes (int n, int m)
{
  for (int i = 0; i < n; i++) /* { dg-line first } */
    for (int j = 0; j < n; j++)
      a[j][i] += 1;
  int part = n ^ m;
  int size = part + 3;
  for (int i = 0; i < size; i++)
    for (int j = 0; j < n; j++)
      b[j][i] += a[j][i];
  note (n);
  for (int i = 0; i < size + 1; i++) /* { dg-line last } */
    for (int j = 0; j < n; j++)
      a[j][i] *= b[j][i];
}

int
main (void)
{
  fill_double (a, sizeof a);
  passes (60, 7);
  mix (a, sizeof a);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-final { kernel-ran first } } */
/* { dg-final { kernel-ran last } } */
/* { dg-final { same-output-as-plain } } */

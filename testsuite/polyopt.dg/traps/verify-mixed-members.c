/* The unit of this array is 4 bytes, but `verify' must not compare doubles
   that start in the middle of a member.  */
/* { dg-do run } */
/* { dg-additional-options "-ffast-math -fplugin-arg-polyopt-force -fplugin-arg-polyopt-verify" } */
#include "harness.h"

struct moments
{
  double sum, squares;
  int count;
} v[310];
double a[300 * 300];

OPAQUE void
accumulate (int n, struct moments *v, const double *a)
{
  for (int j = 0; j < n; j++) /* { dg-line nest } */
    for (int i = 0; i < n; i++)
      {
        v[i].sum += a[i * n + j];
        v[i].squares += a[i * n + j] * a[i * n + j];
        v[i].count++;
      }
}

int
main (void)
{
  fill_double (a, sizeof a);
  accumulate (300, v + 1, a);
  printf ("%d\n", v[3].count);
}

/* { dg-output {^300\n(polyopt: [^\n]*: ran [^\n]*\n)*$} } */
/* { dg-final { kernel-ran nest } } */

/* Storing back an old value is no idle store if another has come between.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double x[50][50];

OPAQUE void
clear_or_keep (int n, int m, double a[][50], double b[][50])
{
  for (int j = 0; j < n; j++) /* { dg-line nest } */
    for (int i = 0; i < n; i++)
      {
        double old = b[i][j];
        a[i][j] = 0;
        b[i][j] = j < m ? 1.0 : old;
      }
}

int
main (void)
{
  fill_double (x, sizeof x);
  clear_or_keep (50, 0, x, x);
  mix (x, sizeof x);
  return finish ();
}

/* { dg-final { original-ran nest overlap } } */
/* { dg-final { same-output-as-plain } } */

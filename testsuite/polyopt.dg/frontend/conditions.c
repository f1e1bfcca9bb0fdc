/* Conditions on data within a statement, and affine ones around it.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[40][40], b[40][40];

OPAQUE void
branches (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line branches } */
    for (int j = 0; j < n; j++)
      {
        if (b[j][i] < -100)
          continue;
        if (b[j][i] > 0)
          a[j][i] += 1;
        else
          a[j][i] = a[j][i] > 5 ? b[j][i] : 2;
      }
}

OPAQUE void
affine (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line affine } */
    for (int j = 0; j < n; j++)
      if (i != j && i + j < n)
        a[j][i] += b[i][j];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  branches (37);
  affine (37);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } branches } */
/* { dg-optimized "optimised" "" { target *-*-* } affine } */
/* { dg-final { kernel-ran branches } } */
/* { dg-final { kernel-ran affine } } */
/* { dg-final { same-output-as-plain } } */

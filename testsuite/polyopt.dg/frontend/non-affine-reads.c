/* Reads through a table of indices, or by a pixel's value.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[40][40], table[256];

unsigned char pixels[40][40];

int order[40];

OPAQUE void
look_up (int n, double (*x)[40], const double *t)
{
  for (int i = 0; i < n; i++) /* { dg-line look_up } */
    for (int j = 0; j < n; j++)
      x[j][i] += t[pixels[j][i]];
}

OPAQUE void
gather (int n, double (*x)[40], const double *t, const int *p)
{
  for (int i = 0; i < n; i++) /* { dg-line gather } */
    for (int j = 0; j < n; j++)
      x[j][i] += t[p[j]];
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (table, sizeof table);
  fill (pixels, sizeof pixels);
  look_up (37, a, table);
  order[3] = 200;
  order[20] = 17;
  gather (37, a, table, order);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } look_up } */
/* { dg-optimized "optimised" "" { target *-*-* } gather } */
/* { dg-final { kernel-ran look_up } } */
/* { dg-final { kernel-ran gather } } */
/* { dg-final { same-output-as-plain } } */

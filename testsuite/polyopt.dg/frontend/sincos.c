/* A kernel calls sincos where the source does, and only there.  In glibc 2.36
   it differs from sin at ODD.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"
#include <math.h>

#define ODD 1.6762650767948966

double x[99][99], s[99][99], c[99][99];

OPAQUE void
apart (int n)
{
  for (int i = 0; i < n; i++) /* { dg-final { kernel-ran . } } */
    for (int j = 0; j < n; j++)
      s[j][i] = sin (x[j][i]);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      c[j][i] = cos (x[j][i]);
}

OPAQUE void
together (int n)
{
  for (int i = 0; i < n; i++) /* { dg-final { kernel-ran . } } */
    for (int j = 0; j < n; j++)
      {
        double angle = x[j][i];
        s[j][i] = sin (angle);
        c[j][i] = cos (angle);
      }
}

int
main (void)
{
  x[0][0] = ODD;
  apart (99);
  mix (s, sizeof s);
  mix (c, sizeof c);
  together (99);
  mix (s, sizeof s);
  return finish ();
}

/* { dg-final { same-output-as-plain } } */

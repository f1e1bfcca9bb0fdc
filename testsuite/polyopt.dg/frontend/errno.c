/* Calls of libm leave errno as the source's last failing call does.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -lm" } */
#include <errno.h>
#include <math.h>
#include "harness.h"

double a[40][40], b[40][40];

OPAQUE void
roots (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line roots } */
    for (int j = 0; j < n; j++)
      b[j][i] = sqrt (a[j][i]);
}

OPAQUE void
logarithms (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line logarithms } */
    for (int j = 0; j < n; j++)
      b[j][i] = log (a[j][i] + 1);
}

int
main (void)
{
  errno = EINTR;
  roots (37);
  note (errno);
  a[30][2] = -2;
  roots (37);
  note (errno);
  /* By columns the range error comes last; by rows the domain error does.  */
  a[2][30] = -1;
  logarithms (37);
  note (errno);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } roots } */
/* { dg-optimized "optimised" "" { target *-*-* } logarithms } */
/* { dg-final { kernel-ran roots } } */
/* { dg-final { kernel-ran logarithms } } */
/* { dg-final { same-output-as-plain } } */

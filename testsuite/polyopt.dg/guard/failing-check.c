/* A check that will fail leaves the work to the original, which stops with
   the same elements written.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[40][40];

OPAQUE __attribute__ ((noreturn)) void
stop (void)
{
  mix (a, sizeof a);
  exit (finish ());
}

OPAQUE void
scale (int n, int size)
{
  for (int i = 0; i < n; i++) /* { dg-line scale } */
    for (int j = 0; j < n; j++)
      {
        if (i + j >= size)
          stop ();
        a[j][i] *= 3;
      }
}

int
main (void)
{
  fill_double (a, sizeof a);
  scale (20, 39);
  scale (20, 38);
  abort ();
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } scale } */
/* { dg-final { kernel-ran scale } } */
/* { dg-final { original-ran scale "may not run to its end" } } */
/* { dg-final { same-output-as-plain } } */

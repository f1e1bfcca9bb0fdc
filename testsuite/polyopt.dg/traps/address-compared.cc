/* A local whose address is compared must stay in memory.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"
#include <algorithm>

double a[64][64], b[64][64];
int c[64][64];

OPAQUE void
which (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      {
        double t = b[j][i] * 2;
        c[j][i] = &std::max (a[j][i], t) == &t;
      }
}

int
main ()
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  which (64);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

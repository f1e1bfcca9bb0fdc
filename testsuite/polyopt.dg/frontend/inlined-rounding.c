/* Inlined, this routine's invariant terms would serve both rounding modes.  */
/* { dg-do run } */
/* { dg-additional-options "-frounding-math" } */
#include "harness.h"
#include <fenv.h>

#define STEP(k) r = r * x + x * (h / k) + (h + k) / 7;
#define FOUR(k) STEP (k) STEP ((k + 2)) STEP ((k + 4)) STEP ((k + 6))

double x[1000], low[1000], high[1000];

double
series (double x, double h)
{
  double r = 0;
  FOUR (3) FOUR (11) FOUR (19)
  return r;
}

OPAQUE void
enclose (double h)
{
  fesetround (FE_DOWNWARD);
  int i = 0;
  do
    low[i] = series (x[i], h);
  while (++i < 1000);
  fesetround (FE_UPWARD);
  i = 0;
  do
    high[i] = series (x[i], h);
  while (++i < 1000);
  fesetround (FE_TONEAREST);
}

int
main (void)
{
  x[1] = .5;
  enclose (.1);
  mix (low, sizeof low);
  mix (high, sizeof high);
  return finish ();
}

/* { dg-final { same-output-as-plain } } */

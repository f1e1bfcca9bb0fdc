/* The guard raises no flag by a test of reals whose operand, or the way to
   which, a store has changed.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "hazards.h"

#include <fenv.h>

double a[1600];
int b[1600];

OPAQUE int
operand (int n, double *x, const double *s)
{
  for (int i = 0; i < n; i++)
    {
      for (int j = 0; j < n; j++)
        x[j * n + i] = 1;
      if (*s * 1e300 < 0)
        return 1;
    }
  return 0;
}

OPAQUE int
way (int n, int *x, const int *s, double u, double v)
{
  for (int i = 0; i < n; i++)
    {
      for (int j = 0; j < n; j++)
        x[j * n + i] = 0;
      if (*s > 5 && u / v < 0)
        return 1;
    }
  return 0;
}

/* The first test precedes every store.  */
OPAQUE void
first (int n, double *x, const double *s)
{
  for (int i = 0; i < n; i++) /* { dg-line first } */
    {
      if (*s < 0)
        leave ();
      for (int j = 0; j < n; j++)
        x[j * n + i] = 2;
    }
}

int
main (void)
{
  a[0] = 1e300, b[0] = 9;
  feclearexcept (FE_ALL_EXCEPT);
  note (operand (40, a, a));
  note (way (40, b, b, 1, 0));
  note (fetestexcept (FE_ALL_EXCEPT));
  first (30, a + 1, a);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { kernel-ran first } } */
/* { dg-final { same-output-as-plain } } */

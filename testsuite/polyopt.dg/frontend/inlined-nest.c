/* Without the call, GCC 12 would swap the two outer loops of the original,
   though both carry the updates.  */
/* { dg-do run } */
/* { dg-additional-options "-O3" } */
#include "harness.h"

#define STEP(k) r = r / (x + (k)) + x * (k);
#define FOUR(k) STEP (k) STEP (k + 1) STEP (k + 2) STEP (k + 3)

double a[32][32][32][32], c[32][32];

void
blend (double *to, double x)
{
  double r = x;
  FOUR (2.) FOUR (6.) FOUR (10.)
  *to = *to * .5 + r;
}

OPAQUE void
blend_all (int n)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        for (int l = 0; l < n; l++)
          blend (&c[k][l], a[j][i][k][l]);
}

int
main (void)
{
  a[0][1][0][0] = 10;
  blend_all (2);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-final { same-output-as-plain } } */

/* The old value of a temporary's member is computed only where it was set.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

int a[99], d[99], b[99][6];

OPAQUE void
divide (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    {
      int t[3];
      for (int k = 0; k < 3; k++)
        t[k] = (a[i] + k) / d[i];
      for (int k = 0; k < 3; k++)
        if (a[i] > k)
          t[k] = k;
      for (int k = 0; k < 3; k++)
        b[i][k] = t[k], b[i][k + 3] = t[2 - k];
    }
}

int
main (void)
{
  fill_int (a, sizeof a);
  for (int i = 0; i < 90; i++)
    d[i] = i + 1;
  divide (90);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

/* The gate computes a bound that the source never gets to.  Its overflow must
   tell GCC nothing of the loop around.  */

/* { dg-do run } */
#include "harness.h"

double a[99][99], b[99][99], c[99][99];

OPAQUE void
repeat (int times, int n, int m)
{
  for (int t = 0; t < times; t++)
    {
      note (1);
      if (t == 50)
        note (2);
      for (int i = 0; i < n; i++) /* { dg-line nest } */
        for (int j = 0; j < (t * 1500000000) >> 24; j++)
          for (int k = 0; k < m; k++)
            c[i][j] += a[i][k] * b[k][j];
    }
}

int
main (void)
{
  repeat (100, 0, 0);
  return finish ();
}

/* { dg-optimized "" "transformed" { target *-*-* } nest } */
/* { dg-final { same-output-as-plain } } */

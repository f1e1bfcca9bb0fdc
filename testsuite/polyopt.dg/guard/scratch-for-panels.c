/* The panels of a product with several summed loops would hold each element
   many times over.  */

/* { dg-do run } */
#include "hazards.h"

double c[24][24], x[2000], y[2000];

OPAQUE void
correlate (int n, int m, int d)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < m; k++)
        for (int l = 0; l < d; l++)
          for (int q = 0; q < d; q++)
            c[i][j] += x[i + k + l + q] * y[j + k + l + 2 * q];
}

int
main (void)
{
  fill_double (x, sizeof x);
  fill_double (y, sizeof y);
  correlate (24, 2, 400);
  mix (c, sizeof c);
  note_peak ();
  return finish ();
}

/* { dg-final { original-ran nest "out of memory" } } */
/* { dg-final { same-output-as-plain } } */

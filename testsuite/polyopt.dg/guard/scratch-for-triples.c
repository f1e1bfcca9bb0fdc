/* Each loop is no longer than a tile, but a scalar for each triple would
   take 200 MiB.  */

/* { dg-do run } */
#include "hazards.h"

double x[300][30], y[300][30];

OPAQUE double
energy (void)
{
  double total = 0;
  for (int l = 0; l < 300; l++) /* { dg-line nest } */
    for (int i = 0; i < 300; i++)
      for (int j = 0; j < 300; j++)
        {
          double dot = 0;
          for (int k = 0; k < 30; k++)
            dot += x[i][k] * y[l][k] * x[j][k];
          total += dot * dot;
        }
  return total;
}

int
main (void)
{
  fill_double (x, sizeof x);
  fill_double (y, sizeof y);
  double total = energy ();
  mix (&total, sizeof total);
  note_peak ();
  return finish ();
}

/* { dg-final { original-ran nest "out of memory" } } */
/* { dg-final { same-output-as-plain } } */

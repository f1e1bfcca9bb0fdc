/* The rows of Z overlap, so it is far smaller than its subscripts suggest,
   and does not warrant a scalar for each pair.  */

/* { dg-do run } */
#include "hazards.h"

double data[32000];

OPAQUE double
energy (int n, int d, long hop, const double *x, const double *z)
{
  double total = 0;
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      {
        double dot = 0;
        for (int k = 0; k < d; k++)
          dot += x[i * d + k] * x[j * d + k];
        total += dot * z[i * hop + j];
      }
  return total;
}

int
main (void)
{
  fill_double (data, sizeof data);
  double total = energy (4000, 8, 1, data, data);
  mix (&total, sizeof total);
  note_peak ();
  return finish ();
}

/* { dg-final { original-ran nest "out of memory" } } */
/* { dg-final { same-output-as-plain } } */

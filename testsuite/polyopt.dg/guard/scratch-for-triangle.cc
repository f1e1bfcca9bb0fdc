/* One total over the pairs of points in a triangle must not take a scalar
   for each pair.  */

/* { dg-do run } */
#include "hazards.h"

#include <vector>

OPAQUE double
energy (int n, int d, const std::vector<double> &x)
{
  double total = 0;
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j <= i; j++)
      {
        double dot = 0;
        for (int k = 0; k < d; k++)
          dot += x[i * d + k] * x[j * d + k];
        total += dot * dot;
      }
  return total;
}

int
main (void)
{
  std::vector<double> x (6000 * 8);
  fill_double (x.data (), x.size () * sizeof x[0]);
  double total = energy (6000, 8, x);
  mix (&total, sizeof total);
  note_peak ();
  return finish ();
}

/* { dg-final { original-ran nest "out of memory" } } */
/* { dg-final { same-output-as-plain } } */

/* Indices from two tables are checked in turn.  One of the second throws,
   and the first table ends there.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "hazards.h"

#include <stdexcept>
#include <vector>

double out[300][300];

OPAQUE void
gather (int n, const int *p, const int *q, const std::vector<double> &v)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      out[j][i] = v.at (p[i]) - j * v.at (q[i]);
}

int
main (void)
{
  std::vector<double> v (50);
  fill_double (v.data (), 50 * sizeof v[0]);
  int *p = (int *)before_gap (50 * sizeof *p),
      *q = (int *)before_gap (50 * sizeof *q);
  for (volatile int i = 0; i < 50; i = i + 1)
    p[i] = q[49 - i] = i;
  q[49] = 50;
  try
    {
      gather (300, p, q, v);
    }
  catch (const std::out_of_range &)
    {
      note (1);
    }
  mix (out, sizeof out);
  return finish ();
}

/* { dg-final { original-ran nest "may not run to its end" } } */
/* { dg-final { same-output-as-plain } } */

/* The guard proves the library's checks untaken, or else the original
   throws where it would have.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -D_GLIBCXX_ASSERTIONS" } */
#include <vector>
#include "harness.h"

using vector = std::vector<double>;

OPAQUE void
asserted (vector &x, const vector &y, size_t n)
{
  for (size_t i = 0; i < n; i++) /* { dg-line asserted } */
    for (size_t j = 0; j < n; j++)
      x[j * n + i] += y[i];
}

OPAQUE void
with_at (vector &x, const vector &y, size_t n)
{
  for (size_t i = 0; i < n; i++) /* { dg-line with_at } */
    for (size_t j = 0; j < n; j++)
      x.at (j * n + i) += y.at (i);
}

int
main ()
{
  vector x (40 * 40), y (37);
  fill_double (y.data (), y.size () * sizeof (double));
  asserted (x, y, 37);
  with_at (x, y, 37);
  try
    {
      with_at (x, y, 38);
    }
  catch (...)
    {
      note (1);
    }
  mix (x.data (), x.size () * sizeof (double));
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } asserted } */
/* { dg-optimized "optimised" "" { target *-*-* } with_at } */
/* { dg-final { kernel-ran asserted } } */
/* { dg-final { kernel-ran with_at } } */
/* { dg-final { original-ran with_at "may not run to its end" } } */
/* { dg-final { same-output-as-plain } } */

/* std::vector, by subscript and by iterator.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include <vector>
#include "harness.h"

using vector = std::vector<double>;

OPAQUE void
subscripts (vector &x, const vector &y, size_t n)
{
  for (size_t i = 0; i < n; i++) /* { dg-line subscripts } */
    for (size_t j = 0; j < x.size () / n; j++)
      x[j * n + i] += y[i];
}

OPAQUE void
iterators (vector &x, const vector &y)
{
  for (auto p = x.begin (); p != x.end (); ++p) /* { dg-line iterators } */
    for (auto q = y.begin (); q != y.end (); ++q)
      *p += *q;
}

int
main ()
{
  vector x (37 * 31), y (37);
  fill_double (y.data (), y.size () * sizeof (double));
  subscripts (x, y, 37);
  iterators (x, y);
  mix (x.data (), x.size () * sizeof (double));
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } subscripts } */
/* { dg-optimized "optimised" "" { target *-*-* } iterators } */
/* { dg-final { kernel-ran subscripts } } */
/* { dg-final { kernel-ran iterators } } */
/* { dg-final { same-output-as-plain } } */

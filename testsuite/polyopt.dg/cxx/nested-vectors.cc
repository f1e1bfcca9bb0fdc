/* A vector of vectors is a table of rows.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include <vector>
#include "harness.h"

using matrix = std::vector<std::vector<double>>;

OPAQUE void
transpose (matrix &x, const matrix &y)
{
  for (size_t i = 0; i < y.size (); i++) /* { dg-line transpose } */
    for (size_t j = 0; j < x.size (); j++)
      x[j][i] = y[i][j];
}

int
main ()
{
  matrix x (31, std::vector<double> (37)), y (37, std::vector<double> (31));
  for (auto &row : y)
    fill_double (row.data (), row.size () * sizeof (double));
  transpose (x, y);
  for (auto &row : x)
    mix (row.data (), row.size () * sizeof (double));
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } transpose } */
/* { dg-final { kernel-ran transpose } } */
/* { dg-final { same-output-as-plain } } */

/* Vectors of vectors with checked subscripts, of which the guard loads some
   only once the first checks have passed.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"
#include <stdexcept>
#include <vector>

typedef std::vector<std::vector<double> > matrix;

OPAQUE void
multiply (matrix *c, const matrix *a, const matrix *b, int n)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        {
          double left = a->at (i).at (k);
          double right = b->at (k).at (j);
          c->at (i).at (j) += left * right;
        }
}

int
main ()
{
  matrix a (33, std::vector<double> (33, 2)), c = a, empty_rows (33);
  multiply (&c, &a, &a, 33);
  try
    {
      multiply (nullptr, &empty_rows, nullptr, 33);
    }
  catch (std::out_of_range &)
    {
      note (1);
    }
  for (auto &row : c)
    mix (row.data (), row.size () * sizeof (double));
  return finish ();
}

/* { dg-optimized "register tiles" "" { target *-*-* } nest } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

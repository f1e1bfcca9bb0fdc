/* A matrix class with row proxies and views, whose temporaries are
   clobbered in the loop.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[2000], b[2000];

template <typename T> struct matrix
{
  struct row
  {
    T *cells;
    T &
    operator[] (int j) const
    {
      return cells[j];
    }
  };

  row
  operator[] (int i) const
  {
    return row{ cells + i * pitch };
  }

  T &
  operator() (int i, int j) const
  {
    return cells[i * pitch + j];
  }

  matrix
  view (int i, int j) const
  {
    return { &(*this) (i, j), rows - i, columns - j, pitch };
  }

  OPAQUE void
  add (const matrix &other)
  {
    for (int j = 0; j < columns; j++) /* { dg-line nest } */
      for (int i = 0; i < rows; i++)
        (*this)[i][j] += other.view (1, 2) (i, j);
  }

  T *cells;
  int rows, columns, pitch;
};

int
main ()
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  matrix<double> x{ a, 31, 37, 40 }, y{ b, 32, 39, 41 };
  x.add (y);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } nest } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

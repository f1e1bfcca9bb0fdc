/* Conjugate gradients, with classes and the standard library.  */

/* { dg-do run { target nvptx } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=nvptx" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include <cmath>
#include <numeric>
#include <vector>

#include "harness.h"

using vec = std::vector<double>;

struct sparse_matrix
{
  std::vector<size_t> start;
  std::vector<unsigned> column;
  vec value;

  void
  apply (const vec &x, vec &y) const
  {
    for (size_t i = 0; i < start.size () - 1; ++i)
      {
        y[i] = 0;
        for (size_t k = start[i]; k < start[i + 1]; ++k)
          y[i] += value[k] * x[column[k]];
      }
  }
};

struct dense_matrix
{
  size_t n;
  vec a;

  void
  apply (const vec &x, vec &y) const
  {
    for (size_t i = 0; i < n; ++i)
      y[i] = std::inner_product (&a[i * n], &a[i * n] + n, x.begin (), 0.0);
  }
};

double
dot (const vec &x, const vec &y)
{
  return std::inner_product (x.begin (), x.end (), y.begin (), 0.0);
}

void
axpby (double a, const vec &x, double b, vec &y)
{
  for (size_t i = 0; i < y.size (); ++i)
    y[i] = a * x[i] + b * y[i];
}

template <class Matrix>
OPAQUE int
solve (const char *name, const Matrix &a, const vec &b, vec &x)
{
  vec r = b, p = b, q (b.size ());
  double rr = dot (r, r);
  int count = 0;
  fprintf (stderr, "begin %s\n", name);
  while (std::sqrt (rr) > 1e-6) /* { dg-line nest } */
    {
      a.apply (p, q);
      double alpha = rr / dot (p, q), old = rr;
      axpby (alpha, p, 1, x);
      axpby (-alpha, q, 1, r);
      rr = dot (r, r);
      axpby (1, r, rr / old, p);
      if (++count == 1000)
        break;
    }
  fputs ("end\n", stderr);
  return count;
}

int
main ()
{
  const int n = 200;
  dense_matrix dense{ n, vec (n * n) };
  sparse_matrix sparse{ { 0 } };
  for (int i = 0; i < n; i++)
    {
      for (int j = 0; j < n; j++)
        if (i == j || i * j % 53 == 1)
          {
            sparse.column.push_back (j);
            sparse.value.push_back (dense.a[i * n + j] = i == j ? 9 : -1);
          }
      sparse.start.push_back (sparse.value.size ());
    }
  vec b (n), x (n);
  fill_double (b.data (), n * sizeof (double));
  note (solve ("dense", dense, b, x));
  note (solve ("sparse", sparse, b, x));
  mix (x.data (), n * sizeof (double));
  return finish ();
}

/* { dg-final { device-ran nest } } */
/* { dg-final { copies-once { dense 5 4 9 sparse 7 4 9 } } } */
/* { dg-final { same-output-as-plain } } */

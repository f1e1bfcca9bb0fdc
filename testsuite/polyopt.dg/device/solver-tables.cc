/* A solver may have tables of rows, which the source need not get to.  */

/* { dg-do run { target nvptx } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=nvptx" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include <algorithm>
#include <cmath>
#include <sys/mman.h>
#include <vector>

#include "harness.h"

const int N = 20;
using grid = std::vector<std::vector<double>>;

template <class Grid>
double
sweep (int n, const Grid &u, Grid &v)
{
  double change = 0;
  for (int i = 1; i < n - 1; i++)
    for (int j = 1; j < n - 1; j++)
      {
        v[i][j] = (u[i - 1][j] + u[i + 1][j] + u[i][j - 1] + u[i][j + 1]) / 4;
        change = std::max (change, std::abs (v[i][j] - u[i][j]));
      }
  return change;
}

OPAQUE int
by_pointers (int n, double **u, double **v, double change)
{
  int count = 0;
  for (; change > 50 && count < 30; count++) /* { dg-line pointers } */
    {
      change = sweep (n, u, v);
      std::swap (u, v);
    }
  return count;
}

OPAQUE int
by_vectors (int n, grid &u, grid &v, double change)
{
  int count = 0;
  for (; change > 5; count++) /* { dg-line vectors } */
    {
      sweep (n, u, v);
      change = sweep (n, v, u);
    }
  return count;
}

int
main ()
{
  grid u (N, std::vector<double> (N));
  for (auto &row : u)
    fill_double (row.data (), N * sizeof (double));
  grid v = u;
  double *u_rows[N], *v_rows[N];
  for (int i = 0; i < N; i++)
    u_rows[i] = u[i].data (), v_rows[i] = v[i].data ();
  note (by_pointers (N, u_rows, v_rows, 1e9));
  note (by_vectors (N, u, v, 1e9));

  void *page = mmap (0, 4096, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  note (by_pointers (N, (double **)page, v_rows, 0));
  u_rows[7] = (double *)page;
  note (by_pointers (N, u_rows, v_rows, 0));
  u_rows[7] = v_rows[9];
  note (by_pointers (N, u_rows, v_rows, 1e9));
  for (int i = 0; i < N; i++)
    mix (u[i].data (), N * sizeof (double));
  return finish ();
}

/* { dg-final { device-ran pointers } } */
/* { dg-final { device-ran vectors } } */
/* { dg-final { device-refused pointers "cannot be read" } } */
/* { dg-final { device-refused pointers "may be shorter" } } */
/* { dg-final { device-refused pointers "arrays overlap" } } */
/* { dg-final { same-output-as-plain } } */

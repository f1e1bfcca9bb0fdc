/* PR 110381, in sums and products of floats that go through memory.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

#include <array>

using quad = std::array<float, 4>;
quad data[40][40];
float results[40];

OPAQUE void
sum_rows (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line sum } */
    for (int j = 0; j < n; j++)
      for (int k = 3; k >= 0; k--)
        results[i] += data[i][j][k] * data[i][j][k];
}

OPAQUE void
multiply_rows (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line product } */
    {
      float product = 1;
      for (int j = 0; j < n; j++)
        {
          const quad &q = data[i][j];
          product = product * q[1] * q[3] * q[0] * q[2];
        }
      results[i] = product;
    }
}

int
main ()
{
  fill_float (data, sizeof data);
  sum_rows (7);
  mix (results, sizeof results);
  sum_rows (40);
  mix (results, sizeof results);
  multiply_rows (9);
  mix (results, sizeof results);
  return finish ();
}

/* { dg-final { kernel-ran sum } } */
/* { dg-final { kernel-ran product } } */
/* { dg-final { same-output-as-plain } } */

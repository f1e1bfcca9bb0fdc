/* Range-for over std::array.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include <array>
#include "harness.h"

std::array<std::array<float, 37>, 31> grid;
std::array<float, 37> sums;

OPAQUE void
column_sums ()
{
  for (const auto &row : grid) /* { dg-line column_sums } */
    {
      auto sum = sums.begin ();
      for (float x : row)
        *sum++ += x;
    }
}

int
main ()
{
  fill_float (&grid, sizeof grid);
  column_sums ();
  mix (&sums, sizeof sums);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } column_sums } */
/* { dg-final { kernel-ran column_sums } } */
/* { dg-final { same-output-as-plain } } */

/* A load from a fixed row must not move past a store to a row that varies,
   which may be the same.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

float cells[9][9], *rows[9];

OPAQUE float
sum_then_clear (int n, int fixed, float **a)
{
  float total = 0;
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    {
      total += a[fixed][i];
      for (int j = 0; j < n; j++)
        a[i][j] = 1;
    }
  return total;
}

int
main (void)
{
  for (int i = 0; i < 9; i++)
    rows[i] = cells[i];
  fill_float (cells, sizeof cells);
  float total = sum_then_clear (9, 4, rows);
  mix (&total, sizeof total);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

/* An offset of whole rows shifts a subscript, even if it is also a simple
   fraction of a plane.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

float planes[5 * 32 * 40], rows[28 * 40];

OPAQUE void
shift (int m, int n, float *a, const float *b)
{
  for (int k = 0; k < n; k++) /* { dg-line shift } */
    for (int i = 0; i < m; i++)
      for (int j = 0; j < 28; j++)
        a[(i * 32 + j + 4) * n + k] = a[(i * 32 + j) * n + k] + b[j * n + k];
}

OPAQUE void
fold (int m, int half, int n, float *a, const float *b)
{
  for (int k = 0; k < n; k++) /* { dg-line fold } */
    for (int i = 0; i < m; i++)
      for (int j = 0; j < half; j++)
        a[(i * 2 * half + half + j) * n + k]
            = a[(i * 2 * half + 2 * j) * n + k] + b[j * n + k];
}

int
main (void)
{
  fill_float (planes, sizeof planes);
  fill_float (rows, sizeof rows);
  shift (5, 40, planes, rows);
  fold (5, 16, 40, planes, rows);
  mix (planes, sizeof planes);
  return finish ();
}

/* { dg-optimized "" "transformed" { target *-*-* } shift } */
/* { dg-optimized "" "transformed" { target *-*-* } fold } */
/* { dg-final { kernel-ran shift } } */
/* { dg-final { kernel-ran fold } } */
/* { dg-final { same-output-as-plain } } */

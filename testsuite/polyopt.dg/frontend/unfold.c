/* A counter that is divided twice, tests that clip a row at both ends, and
   three sections in each row of an array.  */

/* { dg-do run } */
/* { dg-require-effective-target avx2 } */
/* { dg-options "-O2 -march=haswell -ffp-contract=off --param=l1-cache-size=32 --param=l2-cache-size=512" } */
#include "harness.h"

float image[2 * 40 * 40], table[2 * 9 * 40 * 40];

OPAQUE void
unfold (int planes, int side, int size, int pad, const float *in, float *out)
{
  for (int p = 0; p < planes; p++) /* { dg-line unfold } */
    for (int y = 0; y < side; y++)
      for (int x = 0; x < side; x++)
        {
          int row = y + p / size % size - pad, column = x + p % size - pad;
          out[(p * side + y) * side + x]
              = row < 0 || row >= side || column < 0 || column >= side
                    ? 0
                    : in[(p / size / size * side + row) * side + column];
        }
}

OPAQUE void
sections (int rows, int length, int heads, int size, float *a, const float *b)
{
  for (int h = 0; h < heads; h++) /* { dg-line sections } */
    for (int i = 0; i < size; i++)
      for (int r = 0; r < rows; r++)
        {
          float *at = a + r * 3 * length + h * size + i;
          at[2 * length] += at[0] * at[length] * b[r];
        }
}

int
main (void)
{
  fill_float (image, sizeof image);
  unfold (18, 40, 3, 1, image, table);
  unfold (15, 38, 3, 1, image, table);
  sections (96, 96, 2, 48, table, image);
  sections (96, 80, 2, 48, table, image);
  mix (table, sizeof table);
  return finish ();
}

/* { dg-final { kernel-ran unfold } } */
/* { dg-final { original-ran unfold "a block is not whole" } } */
/* { dg-final { kernel-ran sections } } */
/* { dg-final { original-ran sections "a subscript leaves its row" } } */
/* { dg-final { same-output-as-plain } } */

/* Loops that look like tiles, but do more than reorder independent work.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

#define MIN(x, y) ((x) < (y) ? (x) : (y))

double a[64][64], c[64][64];

/* The element to the right is new within a tile, and old at its edge.  */
OPAQUE void
sweep (int n)
{
  for (int jj = 0; jj < n; jj += 8) /* { dg-line sweep } */
    for (int i = 1; i < n; i++)
      for (int j = jj; j < MIN (jj + 8, n); j++)
        c[i][j] = c[i - 1][j + 1] * 0.5 + a[i][j];
}

OPAQUE void
overlapping (int n)
{
  for (int jj = 0; jj < n; jj += 8) /* { dg-line overlapping } */
    for (int i = 0; i < n; i++)
      for (int j = jj; j < MIN (jj + 9, n); j++)
        c[i][j] += a[i][j];
}

OPAQUE void
with_gaps (int n)
{
  for (int jj = 0; jj < n; jj += 8) /* { dg-line with_gaps } */
    for (int i = 0; i < n; i++)
      for (int j = 0; j < 7; j++)
        c[i][jj + j] += a[i][jj + j];
}

OPAQUE void
uses_offset (int n)
{
  for (int jj = 0; jj < n; jj += 8) /* { dg-line uses_offset } */
    for (int i = 0; i < n; i++)
      for (int j = 0; j < 8; j++)
        c[i][jj + j] += a[i][jj + j] * j;
}

/* The order of the terms decides the bits.  */
OPAQUE double
total (int n)
{
  double sum = 0;
  for (int jj = 0; jj < n; jj += 8) /* { dg-line total } */
    for (int i = 0; i < n; i++)
      for (int j = jj; j < MIN (jj + 8, n); j++)
        sum += a[i][j];
  return sum;
}

/* The scalar starts afresh in each tile.  */
OPAQUE void
running_sums (int n)
{
  for (int jj = 0; jj < n; jj += 8) /* { dg-line running_sums } */
    for (int i = 0; i < n; i++)
      {
        double sum = 0;
        for (int j = jj; j < MIN (jj + 8, n); j++)
          c[i][j] += sum += a[i][j];
      }
}

/* The size of these tiles is known only at run time.  */
OPAQUE void
sweep_by (int n, int size)
{
  for (int jj = 0; jj < n; jj += size)
    for (int i = 1; i < n; i++)
      for (int j = jj; j < MIN (jj + size, n); j++)
        c[i][j] = c[i - 1][j + 1] * 0.5 + a[i][j];
}

OPAQUE void
past_the_end (int n, int size)
{
  for (int jj = 0; jj < n; jj += size)
    for (int i = 0; i < n; i++)
      for (int j = jj; j < jj + size; j++)
        c[i][j] += a[i][j];
}

/* These do not matter, but their counter is used afterwards.  */
OPAQUE int
last_start (int n, int size)
{
  int jj;
  for (jj = 2; jj < n; jj += size) /* { dg-line last_start } */
    for (int i = 0; i < n; i++)
      for (int j = jj; j < jj + size && j < n; j++)
        c[j][i] += a[j][i];
  return jj;
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (c, sizeof c);
  sweep (53);
  overlapping (53);
  with_gaps (53);
  uses_offset (53);
  c[63][63] = total (53);
  running_sums (53);
  sweep_by (53, 8);
  past_the_end (53, 7);
  for (int size = 1; size < 60; size += 4)
    note (last_start (53, size) + last_start (2, -size));
  mix (c, sizeof c);
  return finish ();
}

/* { dg-final { kernel-ran sweep } } */
/* { dg-final { kernel-ran overlapping } } */
/* { dg-final { kernel-ran with_gaps } } */
/* { dg-final { kernel-ran uses_offset } } */
/* { dg-final { kernel-ran total } } */
/* { dg-final { kernel-ran running_sums } } */
/* { dg-final { kernel-ran last_start } } */
/* { dg-final { same-output-as-plain } } */

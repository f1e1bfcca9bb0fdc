/* A product that its author has tiled gets register tiles, however the tiles
   are spelt.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-options "-fplugin-arg-polyopt-no-dispatch" } */
#include "harness.h"

#define MIN(x, y) ((x) < (y) ? (x) : (y))
#define UPDATE(i, j, k) c[(i) * n + (j)] += a[(i) * n + (k)] * b[(k) * n + (j)]

double a[80 * 80], b[80 * 80], c[80 * 80];

OPAQUE void
by_minimum (int n, int size)
{
  for (int ii = 0; ii < n; ii += size) /* { dg-line by_minimum } */
    for (int kk = 0; kk < n; kk += 24)
      for (int jj = 0; jj < n; jj += size)
        for (int i = ii; i < MIN (ii + size, n); i++)
          for (int k = kk; k < MIN (kk + 24, n); k++)
            for (int j = jj; j < MIN (jj + size, n); j++)
              UPDATE (i, j, k);
}

/* Two tests, the numbers of the tiles, and one loop that is whole.  */
OPAQUE void
by_numbers (size_t n)
{
  for (size_t u = 0; u < (n + 15) / 16; u++) /* { dg-line by_numbers } */
    for (size_t kk = 0; kk < n; kk += 16)
      for (size_t i = 0; i < n; i++)
        for (size_t k = kk; k < kk + 16 && k < n; k++)
          for (size_t j = u * 16; j < (u + 1) * 16 && j < n; j++)
            UPDATE (i, j, k);
}

OPAQUE void
by_offsets (int n)
{
  for (int ii = 0; ii < n; ii += 16) /* { dg-line by_offsets } */
    for (int jj = 0; jj < n; jj += 16)
      for (int kk = 0; kk < n; kk += 16)
        for (int i = 0; i < MIN (16, n - ii); i++)
          for (int j = 0; j < MIN (16, n - jj); j++)
            for (int k = 0; k < MIN (16, n - kk); k++)
              UPDATE (ii + i, jj + j, kk + k);
}

/* The last tile runs past M.  */
OPAQUE void
by_whole_tiles (int m, int n)
{
  for (int ii = 0; ii < m; ii += 8) /* { dg-line by_whole_tiles } */
    for (int jj = 0; jj < m; jj += 8)
      for (int kk = 0; kk < m; kk += 8)
        for (int i = ii; i < ii + 8; i++)
          for (int j = jj; j < jj + 8; j++)
            for (int k = kk; k < kk + 8; k++)
              UPDATE (i, j, k);
}

/* Each tile of K has a sum of its own, so that loop stays.  */
OPAQUE void
with_partial_sums (int n)
{
  for (int ii = 0; ii < n; ii += 32) /* { dg-line with_partial_sums } */
    for (int jj = 0; jj < n; jj += 32)
      for (int kk = 0; kk < n; kk += 32)
        for (int i = ii; i < MIN (ii + 32, n); i++)
          for (int j = jj; j < MIN (jj + 32, n); j++)
            {
              double sum = 0;
              for (int k = kk; k < MIN (kk + 32, n); k++)
                sum += a[i * n + k] * b[k * n + j];
              c[i * n + j] += sum;
            }
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  fill_double (c, sizeof c);
  for (int n = 0; n < 80; n += n < 2 ? 1 : 15)
    {
      by_minimum (n, 1 + n % 19);
      by_numbers (n);
      by_offsets (n);
      by_whole_tiles (n, 80);
      with_partial_sums (n);
      mix (c, sizeof c);
    }
  return finish ();
}

/* { dg-optimized "register tiles; order k, i, j" "" { target *-*-* } by_minimum } */
/* { dg-optimized "register tiles; order k, i, j" "" { target *-*-* } by_numbers } */
/* { dg-optimized "register tiles; order k, i, j" "" { target *-*-* } by_offsets } */
/* { dg-optimized "register tiles; order k, i, j" "" { target *-*-* } by_whole_tiles } */
/* { dg-optimized "register tiles" "" { target *-*-* } with_partial_sums } */
/* { dg-final { kernel-ran by_minimum } } */
/* { dg-final { kernel-ran by_numbers } } */
/* { dg-final { kernel-ran by_offsets } } */
/* { dg-final { kernel-ran by_whole_tiles } } */
/* { dg-final { kernel-ran with_partial_sums } } */
/* { dg-final { same-output-as-plain } } */

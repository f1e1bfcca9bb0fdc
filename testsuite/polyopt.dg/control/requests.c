/* The attribute chooses tiles, fusion and unrolling, at any size.  */

/* { dg-do run } */
#include "harness.h"
#include <polyopt.h>

double a[70][70], b[70][70], c[70][70];

POLYOPT_TILE (16, 32) OPAQUE void
tiled (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line tiled } */
    for (int j = 0; j < n; j++)
      b[j][i] = a[i][j];
}

POLYOPT_TILE (1, 16, 8) POLYOPT_UNROLL (2) OPAQUE void
product (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line product } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}

POLYOPT_FUSE OPAQUE void
fused (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line fused } */
    a[0][i] *= 2;
  for (int i = 0; i < n; i++)
    c[0][i] += 1;
}

POLYOPT_NO_FUSE POLYOPT_SETTING ("force") OPAQUE void
apart (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line apart } */
    for (int j = 0; j < n; j++)
      b[i][j] += a[i][j];
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      c[i][j] += b[i][j];
}

POLYOPT_UNROLL_FULLY OPAQUE void
unrolled (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line unrolled } */
    for (int j = 1; j < 24; j++)
      b[i][j] += b[i][j - 1];
}

int
main (void)
{
  fill_double (a, sizeof a);
  for (int n = 3; n < 70; n += 33)
    tiled (n), product (n), fused (n), apart (n), unrolled (n);
  mix (a, sizeof a), mix (b, sizeof b), mix (c, sizeof c);
  return finish ();
}

/* { dg-optimized "tiles of i by 16, j by 32" "" { target *-*-* } tiled } */
/* { dg-optimized "order i, k, j; tiles of j by 16, k by 8; unrolled j by 2" "" { target *-*-* } product } */
/* { dg-optimized "fused with line 31" "" { target *-*-* } fused } */
/* { dg-bogus "fused" "" { target *-*-* } apart } */
/* { dg-optimized "unrolled j by 23" "" { target *-*-* } unrolled } */
/* { dg-final { kernel-ran tiled } } */
/* { dg-final { kernel-ran product } } */
/* { dg-final { kernel-ran fused } } */
/* { dg-final { kernel-ran apart } } */
/* { dg-final { kernel-ran unrolled } } */
/* { dg-final { same-output-as-plain } } */

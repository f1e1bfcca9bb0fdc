/* Integers of each width, with their promotions and truncations.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

int8_t a[40][40];

uint16_t b[40][40];

uint32_t c[40][40];

uint64_t d[40][40];

OPAQUE void
widen (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line widen } */
    for (int j = 0; j < n; j++)
      d[j][i] += (uint64_t)c[j][i] * b[j][i] + a[j][i];
}

OPAQUE void
truncate (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line truncate } */
    for (int j = 0; j < n; j++)
      {
        a[j][i] = d[j][i] >> 13;
        b[j][i] += a[j][i] >> 2;
      }
}

int
main (void)
{
  fill (a, sizeof a);
  fill (b, sizeof b);
  fill (c, sizeof c);
  fill (d, sizeof d);
  widen (37);
  mix (d, sizeof d);
  truncate (37);
  mix (a, sizeof a);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } widen } */
/* { dg-optimized "optimised" "" { target *-*-* } truncate } */
/* { dg-final { kernel-ran widen } } */
/* { dg-final { kernel-ran truncate } } */
/* { dg-final { same-output-as-plain } } */

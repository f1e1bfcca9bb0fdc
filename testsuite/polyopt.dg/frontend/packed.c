/* Members of a packed structure, which are misaligned.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

struct __attribute__ ((packed))
{
  char tag;
  unsigned value;
} records[40][40];

OPAQUE void
scale (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line scale } */
    for (int j = 0; j < n; j++)
      records[j][i].value *= 3;
}

int
main (void)
{
  fill (records, sizeof records);
  scale (37);
  mix (records, sizeof records);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } scale } */
/* { dg-final { kernel-ran scale } } */
/* { dg-final { same-output-as-plain } } */

/* PR 113281: a shift of a promoted value is done in the narrow type, although
   the count may exceed its width.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

unsigned short values[64][64], counts[64][64];

OPAQUE void
shift (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      values[i][j] >>= counts[i][j] & 31;
}

OPAQUE void
shift_by_column (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line column } */
    for (unsigned char j = 0; j < 24; j++)
      values[i][j] = 40000 >> j;
}

int
main (void)
{
  fill (values, sizeof values);
  fill (counts, sizeof counts);
  shift (64);
  mix (values, sizeof values);
  shift_by_column (64);
  mix (values, sizeof values);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { kernel-ran column } } */
/* { dg-final { same-output-as-plain } } */

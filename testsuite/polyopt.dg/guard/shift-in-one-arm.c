/* The count of a shift is valid only in the arm that has it.  Evaluated for
   level 0, it would hide that the first row of IN is overwritten.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[30000];

#define ROW(l) ((0x8000000000000001u >> (64 - (l))) & 255)

OPAQUE void
apart (long n, int levels, double *out, const double *in)
{
  for (long i = 0; i < n; i++) /* { dg-line apart } */
    for (int l = 0; l < levels; l++)
      out[l * n + i] = in[l == 0 ? i : ROW (l) * 2 * n + i] + 1;
}

OPAQUE void
overlapping (long n, int levels, double *out, const double *in)
{
  for (long i = 0; i < n; i++) /* { dg-line overlapping } */
    for (int l = 0; l < levels; l++)
      out[l * n + i] = in[l == 0 ? i : ROW (l) * 2 * n + i] + 1;
}

int
main (void)
{
  fill_double (a, sizeof a);
  apart (100, 8, a, a + 1000);
  mix (a, sizeof a);
  overlapping (100, 8, a, a + 650);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { kernel-ran apart } } */
/* { dg-final { original-ran overlapping "arrays overlap" } } */
/* { dg-final { same-output-as-plain } } */

/* A loop that is strip-mined by a divisor evaluates nothing that the source
   does not: neither a divisor that would trap, nor a remainder that equals
   its divisor.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "hazards.h"

int out[16][8], flags[8];

OPAQUE void
unused_divisor (int n, int m, int k, const int *a)
{
  for (int f = 0; f < n; f++) /* { dg-line divisor } */
    for (int j = 0; j < 8; j++)
      out[f][j] = flags[j] ? a[f / (m / k + 1)] : f;
}

OPAQUE void
checked_first (int n, int size, const int *a)
{
  for (int f = 0;; f++)
    {
      if (a[f % size] > 1000)
        leave ();
      if (f >= n) /* { dg-line checked } */
        break;
      for (int j = 0; j < 8; j++)
        out[f / size][j] += j + f;
    }
}

int
main (void)
{
  int *a = before_gap (4 * sizeof *a);
  unused_divisor (16, 16, 0, a);
  TRY (checked_first (16, 4, a));
  a[3] = 2000;
  TRY (checked_first (16, 4, a));
  mix (out, sizeof out);
  return finish ();
}

/* { dg-final { kernel-ran divisor } } */
/* { dg-final { kernel-ran checked } } */
/* { dg-final { original-ran checked "a loop may not run to its end" } } */
/* { dg-final { same-output-as-plain } } */

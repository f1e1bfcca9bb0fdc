/* Each iteration gets its own copy of a work array.  The array ends up with
   the last value written to each element.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[70][70], b[70][70], work[70];

OPAQUE void
add_neighbours (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    {
      for (int j = 0; j < n - i; j++)
        work[j] = 2 * a[i][j];
      for (int j = 0; j < n - i - 1; j++)
        b[i][j] = work[j] + work[j + 1];
    }
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (work, sizeof work);
  add_neighbours (67);
  mix (b, sizeof b);
  mix (work, sizeof work);
  return finish ();
}

/* { dg-final { scan-dump {write: [^\n]*-> line\w*\[} } } */
/* { dg-final { scan-dump {(?n)^  loop i\w*,.* outermost parallel} } } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

/* What stands in for a block from malloc keeps to the user's limit on arrays
   in the stack, and so draws no warning.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -Wvla-larger-than=1000" } */
#include "harness.h"

float a[2000], c[2000];

OPAQUE void
reverse (int rows, size_t n)
{
  for (int i = 0; i < rows; i++) /* { dg-line nest } */
    {
      float *line = malloc (n * sizeof *line);
      for (size_t j = 0; j < n; j++)
        line[j] = a[i * n + j] * 3;
      for (size_t j = 0; j < n; j++)
        c[i * n + j] += line[n - 1 - j];
      free (line);
    }
}

int
main (void)
{
  fill_float (a, sizeof a);
  reverse (5, 250);
  reverse (5, 251);
  mix (c, sizeof c);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { original-ran nest "" } } */
/* { dg-final { same-output-as-plain } } */

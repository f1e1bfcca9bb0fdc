/* Records are read from the last to the first, and only in part.  GCC loads
   each one whole, but from the first member that is used.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"
#include "last-page.h"

unsigned char out[2][80][2];

OPAQUE void
mirror (int rows, int n, unsigned char *a, unsigned char *b)
{
  for (int r = 0; r < rows; r++) /* { dg-line nest } */
    for (int i = 0; i < n; i++)
      {
        int k = 4 * (r * n + n - 1 - i);
        unsigned char x = a[k + 2] * b[k + 2], y = a[k + 1] * b[k + 1];
        out[r][i][0] = x;
        out[r][i][1] = y;
      }
}

int
main (void)
{
  for (int n = 1; n <= 80; n++)
    {
      unsigned char *a = before_a_hole (8 * n), *b = before_a_hole (8 * n);
      fill (a, 8 * n);
      fill (b, 8 * n);
      mirror (2, n, a, b);
      mix (out, sizeof out);
    }
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

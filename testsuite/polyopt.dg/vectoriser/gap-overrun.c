/* PR 115385: one member of each pair fills a longer record, and is loaded with
   a vector that reaches beyond the last pair.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"
#include "last-page.h"

unsigned out[2][40][4];

OPAQUE void
spread (int rows, int n, unsigned *pairs)
{
  for (int r = 0; r < rows; r++) /* { dg-line nest } */
    for (int i = 0; i < n; i++)
      {
        unsigned *to = out[r][i], x = pairs[2 * (r * n + i) + 1];
        to[0] = x + 5, to[1] = x + 6, to[2] = x + 7, to[3] = x + 9;
      }
}

int
main (void)
{
  for (int n = 1; n <= 40; n++)
    {
      size_t bytes = 4 * n * sizeof (unsigned);
      unsigned *pairs = before_a_hole (bytes);
      fill (pairs, bytes);
      spread (2, n, pairs);
      mix (out, sizeof out);
    }
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

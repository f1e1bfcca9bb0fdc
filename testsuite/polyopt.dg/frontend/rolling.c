/* A scalar that only holds a neighbour is loaded again, unless a store may
   have changed the neighbour.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

unsigned char a[2000], b[2000];

OPAQUE void
window (int w, int h, const unsigned char *in, unsigned char *out)
{
  for (int y = 0; y < h; y++) /* { dg-line window } */
    {
      int left = 7, here = in[y * w];
      for (int x = 0; x < w - 1; x++)
        {
          int right = in[y * w + x + 1];
          out[y * w + x] = left + 2 * here - right;
          left = here;
          here = right;
        }
    }
}

OPAQUE void
backward (int w, int h, const unsigned char *in, unsigned char *out)
{
  for (int y = 0; y < h; y++) /* { dg-line backward } */
    {
      unsigned char next = y;
      for (int x = w; x-- > 0; next = in[y * w + x])
        out[y * w + x] = in[y * w + x] ^ next;
    }
}

OPAQUE void
in_place (int w, int h, unsigned char *x)
{
  for (int j = 0; j < h; j++) /* { dg-line in_place } */
    {
      unsigned char old = 0;
      for (int i = 0; i < w; i++)
        {
          unsigned char own = x[j * w + i];
          x[j * w + i] = own - old;
          old = own;
        }
    }
}

int
main (void)
{
  for (volatile int w = 0; w < 90; w += 1 + w)
    {
      fill (a, sizeof a);
      window (w, 9, a, b);
      mix (b, sizeof b);
      window (w, 9, a, a + 1);
      backward (w, 9, a, b);
      backward (w, 9, b, b);
      in_place (w, 9, b);
      mix (a, sizeof a);
      mix (b, sizeof b);
    }
  return finish ();
}

/* { dg-final { scan-dump-not {(?n)^ *if .*\) (left|here|next)_\d+ = (here|.*load.*@-)} } } */
/* { dg-final { kernel-ran window } } */
/* { dg-final { original-ran window "arrays overlap" } } */
/* { dg-final { kernel-ran backward } } */
/* { dg-final { original-ran backward "arrays overlap" } } */
/* { dg-final { kernel-ran in_place } } */
/* { dg-final { same-output-as-plain } } */

/* Interleaved channels, with their number known and unknown.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

unsigned char rgb[6000], grey[2000];

OPAQUE void
to_grey (int h, int w, unsigned char *out, const unsigned char *in)
{
  for (int y = 0; y < h; y++) /* { dg-line to_grey } */
    for (int x = 0; x < w; x++)
      {
        const unsigned char *p = in + (y * w + x) * 3;
        out[y * w + x] = (77 * p[0] + 150 * p[1] + 29 * p[2]) >> 8;
      }
}

OPAQUE void
brighten (int h, int w, int n, unsigned char *image)
{
  for (int c = 0; c < n; c++) /* { dg-line brighten } */
    for (int y = 0; y < h; y++)
      for (int x = 0; x < w; x++)
        image[(y * w + x) * n + c] += c + 1;
}

int
main (void)
{
  fill (rgb, sizeof rgb);
  fill (grey, sizeof grey);
  to_grey (31, 37, grey, rgb);
  mix (grey, sizeof grey);
  brighten (31, 37, 3, rgb);
  mix (rgb, sizeof rgb);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } to_grey } */
/* { dg-optimized "optimised" "" { target *-*-* } brighten } */
/* { dg-final { kernel-ran to_grey } } */
/* { dg-final { kernel-ran brighten } } */
/* { dg-final { same-output-as-plain } } */

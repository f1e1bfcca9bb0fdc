/* Filters whose windows are cut to the image.  The loops over the window go
   outside, and those over pixels and channels are collapsed into one.  */
/* { dg-do run } */
/* { dg-require-effective-target avx2 } */
/* { dg-additional-options "-mavx2 -mtune=generic" } */
#include "harness.h"
#include "../vectoriser/last-page.h"

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

OPAQUE void
dilate (int w, int h, int n, int r, const uint8_t *in, uint8_t *out)
{
  for (int y = 0; y < h; y++) /* { dg-line dilate } */
    for (int x = 0; x < w; x++)
      for (int c = 0; c < n; c++)
        {
          uint8_t most = 0;
          for (int v = MAX (y - r, 0); v < MIN (y + r + 1, h); v++)
            for (int u = MAX (x - r, 0); u < MIN (x + r + 1, w); u++)
              most = MAX (most, in[(v * w + u) * n + c]);
          out[(y * w + x) * n + c] = most;
        }
}

OPAQUE void
box (int w, int h, int n, int r, const float *in, float *out)
{
  for (int y = 0; y < h; y++) /* { dg-line box } */
    for (int x = 0; x < w; x++)
      for (int c = 0; c < n; c++)
        {
          float sum = 0;
          for (int v = y - r; v <= y + r; v++)
            for (int u = x - r; u <= x + r; u++)
              if (v >= 0 && v < h && u >= 0 && u < w)
                sum += in[(v * w + u) * n + c];
          out[(y * w + x) * n + c] = sum;
        }
}

/* With a weight for each channel, the loops must stay apart.  */
OPAQUE void
tint (int w, int h, int n, int r, const float *in, float *out)
{
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      for (int c = 0; c < n; c++)
        {
          float sum = 0;
          for (int u = MAX (x - r, 0); u < MIN (x + r + 1, w); u++)
            sum += in[(y * w + u) * n + c] * in[c];
          out[(y * w + x) * n + c] = sum * c;
        }
}

/* The rows of a band matrix do not slide.  */
OPAQUE void
band (int n, int r, const float *a, const float *x, float *y)
{
  for (int i = 0; i < n; i++)
    for (int column = MAX (i - r, 0); column < MIN (i + r + 1, n); column++)
      y[i] += a[i * n + column] * x[column];
}

int
main (void)
{
  static const int shapes[][4]
      = { { 201, 19, 3, 2 }, { 190, 9, 1, 3 }, { 5, 40, 37, 6 },
          { 99, 30, 4, 0 },  { 99, 30, 0, 1 }, { 99, 30, 2, -1 } };
  for (int k = 0; k < 6; k++)
    {
      int w = shapes[k][0], h = shapes[k][1], n = shapes[k][2],
          r = shapes[k][3], size = w * h * n;
      uint8_t *a = before_a_hole (size), *b = before_a_hole (size);
      float *f = before_a_hole (4 * size), *g = before_a_hole (4 * size);
      fill (a, size), fill_float (f, 4 * size);
      dilate (w, h, n, r, a, b), mix (b, size);
      dilate (w, h, n, r, a, a), mix (a, size);
      box (w, h, n, r, f, g), mix (g, 4 * size);
      tint (w, h, n, r, f, g), mix (g, 4 * size);
      band (n, r, f, f, g), mix (g, 4 * size);
    }
  return finish ();
}

/* { dg-optimized "order y, (v, u|u, v), x, c" "" { target *-*-* } dilate } */
/* { dg-optimized "order y, v, u, x, c" "" { target *-*-* } box } */
/* { dg-final { kernel-ran dilate } } */
/* { dg-final { kernel-ran box } } */
/* { dg-final { scan-dump {(?n)for c_\d+(:i64)? = 0 to .*max\(.*\) \* .* simd} } } */
/* { dg-final { scan-dump {(?n)for column_\d+:i64 from convert:i64\(max} } } */
/* { dg-final { same-output-as-plain } } */

/* The pixels at the edges of an image lack some updates, and share register
   tiles with the others.  The filter is packed again only when the part in use
   changes.  A tap that no pixel uses is not evaluated.  */

/* { dg-do run } */
/* { dg-require-effective-target avx2 } */
/* { dg-options "-O2 -march=haswell -ffp-contract=off --param=l1-cache-size=32 --param=l2-cache-size=512" } */
#include "harness.h"
#include <fenv.h>

enum
{
  DEPTH = 24,
  TAPS = 3
};

float in[5 * 15 * DEPTH], weight[DEPTH][TAPS * TAPS * DEPTH];
float out[5 * 15 * DEPTH];

/* The gate knows none of these.  */
struct layer
{
  int height, width, columns, filters, depth, taps, pad;
};

OPAQUE void
convolve (const struct layer *l, const float *image, const float *w, float *to)
{
  for (int y = 0; y < l->height; y++) /* { dg-line nest } */
    for (int x = 0; x < l->columns; x++)
      for (int f = 0; f < l->filters; f++)
        {
          float sum = 0;
          for (int v = 0; v < l->taps; v++)
            for (int u = 0; u < l->taps; u++)
              {
                int row = y + v - l->pad, column = 2 * x + u - l->pad;
                _Bool is_inside = column >= 0 && column < l->width && row >= 0
                                  && row < l->height;
                if (!is_inside)
                  continue;
                for (int c = 0; c < l->depth; c++)
                  sum += image[(row * l->width + column) * l->depth + c]
                         * (1 / w[((f * l->taps + v) * l->taps + u) * l->depth + c]);
              }
          to[(y * l->columns + x) * l->filters + f] = sum;
        }
}

int
main (void)
{
  fill_float (in, sizeof in);
  fill_float (weight, sizeof weight);
  convolve (&(struct layer){ 5, 15, 8, DEPTH, DEPTH, TAPS, 1 }, in, *weight, out);
  mix (out, sizeof out);

  /* With one column, only the first and the last tap of a row meet it.  */
  weight[0][DEPTH] = 0;
  feclearexcept (FE_DIVBYZERO);
  convolve (&(struct layer){ 5, 1, 8, DEPTH, DEPTH, TAPS, 2 }, in, *weight, out);
  note (fetestexcept (FE_DIVBYZERO));
  mix (out, sizeof out);
  return finish ();
}

/* { dg-optimized "register tiles" "transformed" { target gcc12 } nest } */
/* { dg-final { scan-dump {needed_\d+} } { target gcc12 } } */
/* { dg-final { scan-dump {packed_\d+ != } } { target gcc12 } } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

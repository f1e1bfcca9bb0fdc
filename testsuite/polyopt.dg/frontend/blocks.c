/* Steps, blocks and groups whose sizes are known only at run time.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

float a[3000], b[3000], scale[3000];

OPAQUE void
groups (int rows, int columns, int size, const float *m, const float *s,
        float *out)
{
  for (int r = 0; r < rows; r++) /* { dg-line groups } */
    for (int start = 0; start + size <= columns; start += size)
      for (int c = start; c < start + size; c++)
        out[r] += m[r * columns + c] * s[(r * columns + start) / size];
}

OPAQUE void
downward (long rows, long n, long step, float *x)
{
  for (long r = 0; r < rows; r++) /* { dg-line downward } */
    for (long i = n - 1; i >= 0; i -= step)
      x[i * rows + r] *= 3;
}

/* A large step wraps around, to the same effect as a step back.  */
OPAQUE void
wrapping (int rows, unsigned first, unsigned n, unsigned step, float *x)
{
  for (int r = 0; r < rows; r++) /* { dg-line wrapping } */
    for (unsigned i = first; i < n; i += step)
      x[r] += i;
}

OPAQUE void
enlarge (int width, int height, int factor, const float *in, float *out)
{
  for (int y = 0; y < height; y++) /* { dg-line enlarge } */
    for (int x = 0; x < width; x++)
      out[y * width + x] += in[y / factor * width + x / factor];
}

OPAQUE void
flat (size_t n, size_t width, int terms, const float *in, float *out)
{
  for (size_t at = 0; at < n; at++) /* { dg-line flat } */
    for (int k = 0; k < terms; k++)
      out[at] += in[at / width * terms + k] * in[k * width + at % width];
}

int
main (void)
{
  fill_float (a, sizeof a);
  fill_float (scale, sizeof scale);
  for (volatile int size = 1; size < 30; size += 1 + size / 4)
    {
      groups (5, 24, size, a, scale, b);
      downward (3, 25, size, b);
      wrapping (4, 3, 25, size, b);
      wrapping (4, 20, 25, -size, b);
      enlarge (24, 12, size, a, b);
      enlarge (24, 12, -size, a + 1000, b);
      flat (48, size, 5, a, b);
      mix (b, sizeof b);
    }
  downward (3, 0, 0, b);
  enlarge (0, 12, 0, a, b);
  flat (0, 0, 5, a, b);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-final { kernel-ran groups } } */
/* { dg-final { original-ran groups "a block is not whole" } } */
/* { dg-final { kernel-ran downward } } */
/* { dg-final { kernel-ran wrapping } } */
/* { dg-final { kernel-ran enlarge } } */
/* { dg-final { original-ran enlarge "a block is not whole" } } */
/* { dg-final { kernel-ran flat } } */
/* { dg-final { original-ran flat "a block is not whole" } } */
/* { dg-final { same-output-as-plain } } */

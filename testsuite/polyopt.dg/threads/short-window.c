/* The loop over the window is jammed, but not so far that a narrow one would
   run in the remainder.  */
/* { dg-do run } */
/* { dg-additional-options "-O3 -fplugin-arg-polyopt-parallel" } */
#include "harness.h"

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

unsigned short in[700 * 700], out[700 * 700];

static inline __attribute__ ((always_inline)) unsigned short
brightest (int n, int radius, const unsigned short *in, int y, int x)
{
  unsigned short most = 0;
  for (int v = MAX (y - radius, 0); v < MIN (y + radius + 1, n); v++)
    for (int u = MAX (x - radius, 0); u < MIN (x + radius + 1, n); u++)
      most = MAX (most, in[v * n + u]);
  return most;
}

OPAQUE void
narrow (int n, int radius, const unsigned short *in, unsigned short *out)
{
  for (int y = 0; y < n; y++) /* { dg-line narrow } */
    for (int x = 0; x < n; x++)
      out[y * n + x] = brightest (n, radius, in, y, x);
}

OPAQUE void
wide (int n, int radius, const unsigned short *in, unsigned short *out)
{
  for (int y = 0; y < n; y++) /* { dg-line wide } */
    for (int x = 0; x < n; x++)
      out[y * n + x] = brightest (n, radius, in, y, x);
}

int
main (void)
{
  fill (in, sizeof in);
  wide (700, 9, in, out);
  mix (out, sizeof out);
  narrow (700, 3, in, out);
  mix (out, sizeof out);
  return finish ();
}

/* { dg-final { threads-ran wide } } */
/* { dg-final { threads-ran narrow } } */
/* { dg-final { same-output-as-plain } } */

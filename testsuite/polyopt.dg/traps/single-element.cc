/* An array has one element, so any subscript that is evaluated is zero.  This
   one is never evaluated, and the guard must not load from it.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

struct palette
{
  int colours[1], size;
};

int image[40][40];

OPAQUE void
paint (int n, const palette &p, long choice)
{
  for (int i = 0; i < n; i++) /* { dg-line paint } */
    for (int j = 0; j < n; j++)
      if (image[j][i] > 1000)
        image[j][i] = p.colours[choice];
      else
        image[j][i]++;
}

int
main ()
{
  fill_int (image, sizeof image);
  paint (40, palette (), 1L << 28);
  mix (image, sizeof image);
  return finish ();
}

/* { dg-final { kernel-ran paint } } */
/* { dg-final { same-output-as-plain } } */

/* Sizes and bases in structures and globals, which a store might
   overwrite.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -fno-strict-aliasing" } */
#include "harness.h"

struct image
{
  int height, width, pitch;
  unsigned char *pixels;
};

unsigned char a[2000], b[2000];

int size;
unsigned char *base;

OPAQUE void
from_struct (struct image *to, const struct image *from)
{
  for (int x = 0; x < to->width; x++) /* { dg-line from_struct } */
    for (int y = 0; y < to->height; y++)
      to->pixels[y * to->pitch + x] += from->pixels[y * from->pitch + x];
}

OPAQUE void
from_globals (void)
{
  for (int i = 0; i < size; i++) /* { dg-line from_globals } */
    for (int j = 0; j < size; j++)
      base[j * size + i] ^= i + j;
}

int
main (void)
{
  fill (a, sizeof a);
  fill (b, sizeof b);
  struct image to = { 31, 37, 40, a }, from = { 31, 37, 43, b };
  from_struct (&to, &from);
  size = 37;
  base = a;
  from_globals ();
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } from_struct } */
/* { dg-optimized "optimised" "" { target *-*-* } from_globals } */
/* { dg-final { kernel-ran from_struct } } */
/* { dg-final { kernel-ran from_globals } } */
/* { dg-final { same-output-as-plain } } */

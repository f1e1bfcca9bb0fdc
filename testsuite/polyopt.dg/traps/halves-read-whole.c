/* Told that iterations are independent, GCC would move the stores of the
   halves past the load of the whole.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

union cell
{
  uint16_t half[4];
  uint32_t whole[2];
};

union cell b[64][64];
uint16_t s[64][64];
uint32_t out[64][64];

OPAQUE void
expand (int n, union cell b[n][n], uint16_t s[n][n], uint32_t out[n][n])
{
  for (int j = 0; j < n; j++) /* { dg-line nest } */
    for (int i = 0; i < n; i++)
      {
        b[i][j].half[0] = s[i][j];
        b[i][j].half[1] = s[i][j] + 1;
        out[i][j] = b[i][j].whole[0];
        b[i][j].half[2] = s[i][j] * 3;
        b[i][j].half[3] = s[i][j] * 5;
      }
}

int
main (void)
{
  fill (s, sizeof s);
  expand (64, b, s, out);
  mix (out, sizeof out);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

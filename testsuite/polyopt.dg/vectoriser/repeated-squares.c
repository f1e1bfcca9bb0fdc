/* PR 111764: a variable is both operands of its own update.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

short squares[64];

OPAQUE void
square_in_turn (int n, int times)
{
  short x = 3;
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    {
      x += 2 * i;
      for (int j = 0; j < times; j++)
        x = x * x;
      squares[i] = x;
    }
}

int
main (void)
{
  for (int times = 1; times < 40; times++)
    {
      square_in_turn (64, times);
      mix (squares, sizeof squares);
    }
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

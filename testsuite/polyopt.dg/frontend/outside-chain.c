/* Values from before a nest, each computed from the last, must not grow into
   one expression that takes exponential time to walk.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[64][64], b[64];

#define CHAIN(F)                                                              \
  F (0, 1) F (1, 2) F (2, 3) F (3, 4) F (4, 5) F (5, 6) F (6, 7) F (7, 8)     \
  F (8, 9) F (9, 10) F (10, 11) F (11, 12) F (12, 13) F (13, 14) F (14, 15)
#define SQUARE(x) ((x) * (x))
#define DEFINE(from, to) size_t x##to = SQUARE (SQUARE (SQUARE (x##from)));
#define ADD(from, to) sum += b[x##to];

OPAQUE void
gather (size_t x0, int n)
{
  CHAIN (DEFINE)
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      {
        double pair[2] = { a[j][i], b[j] }, sum = 0;
        CHAIN (ADD)
        a[j][i] = sum + pair[j & 1];
      }
}

int
main (void)
{
  fill_double (a, sizeof a);
  fill_double (b, sizeof b);
  gather (1, 64);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { same-output-as-plain } } */

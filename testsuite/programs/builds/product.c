/* A product in integers, which every target can transform.  With -DLIBRARY
   there is no main.  */

#include "harness.h"

OPAQUE void
product (int n, const unsigned *a, const unsigned *b, unsigned *c)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}

#ifndef LIBRARY
int
main (void)
{
  static unsigned a[53 * 53], b[53 * 53], c[53 * 53];
  fill (a, sizeof a);
  fill (b, sizeof b);
  product (53, a, b, c);
  mix (c, sizeof c);
  return finish ();
}
#endif

/* Under -ffast-math GCC joins a floor and a conversion, which still get lanes.
   A gather within limits has a copy without masks.  */
/* { dg-do run { target avx2 } } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -mavx2 -ffast-math" } */
#include "harness.h"

#include <math.h>

int table[100], out[1003];
float where[1003];

OPAQUE void
sample (int n, int size, int *to, const int *from, const float *x)
{
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } } */
    {
      int k = floorf (x[i]);
      if (k >= 0 && k < size - 1)
        to[i] += from[k] ^ from[k + 1] ^ (int)ceilf (x[i] * 4);
    }
}

int
main (void)
{
  for (int i = 0; i < 1003; i++)
    where[i] = (i - 45) * 0.125f, table[i % 100] = i * i;
  sample (1003, 100, out, table, where);
  mix (out, sizeof out);
  return finish ();
}

/* { dg-final { scan-dump {call:f32x8@(FLOOR|floorf)} } } */
/* { dg-final { scan-dump {if any:b8\(not} } } */
/* { dg-final { same-output-as-plain } } */

/* GCC would take apart a short vector of bytes to shift or multiply it, so that
   is done in halfwords.  */
/* { dg-do run { target avx2 } } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -mavx2" } */
#include "harness.h"

#include <math.h>

unsigned char packed[1003];
float out[1003];

OPAQUE void
unpack (int n, float *to, const unsigned char *p)
{
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } } */
    to[i] = sqrtf (p[i] >> 4) + ((signed char)p[i] >> 3)
            + (unsigned char)(p[i] * p[i]) + (unsigned char)(p[i] / 7);
}

int
main (void)
{
  fill (packed, sizeof packed);
  unpack (1003, out, packed);
  mix (out, sizeof out);
  return finish ();
}

/* { dg-final { scan-dump {convert:u16x8\(load:u8x8} } } */
/* { dg-final { same-output-as-plain } } */

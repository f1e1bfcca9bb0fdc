/* The loaded base cancels in the test of each outer loop, unless the sum wraps.
   The loop then ends before the source follows the pointer.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[70][70];
unsigned global_base;

#define TRIANGLE(type, base)                                                  \
  for (type i = 0;; i++)                                                      \
    {                                                                         \
      for (int j = 0; j < (int)i; j++)                                        \
        a[j][i] += *p;                                                        \
      if ((base) + i >= (base) + 64)                                          \
        break;                                                                \
    }

OPAQUE void
narrow (const unsigned *base, const float *p)
{
  TRIANGLE (unsigned, *base);
}

OPAQUE void
wide (const size_t *base, const float *p)
{
  TRIANGLE (size_t, *base);
}

OPAQUE void
from_global (const float *p)
{
  TRIANGLE (unsigned, global_base); /* { dg-line global } */
}

int
main (void)
{
  float term = 3;
  for (int k = 0; k < 2; k++)
    {
      size_t base = k ? 5 : -3;
      global_base = base;
      narrow (&global_base, k ? &term : NULL);
      wide (&base, k ? &term : NULL);
      from_global (k ? &term : NULL);
    }
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { original-ran global "out of range" } } */
/* { dg-final { kernel-ran global } } */
/* { dg-final { same-output-as-plain } } */

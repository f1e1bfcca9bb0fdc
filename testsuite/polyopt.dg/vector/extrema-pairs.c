/* The merge of two float lanes raises no flag in the rest of the register.  */
/* { dg-do run { target { sse2 && lp64 } } } */
/* { dg-options "-O2 -march=x86-64 -fno-expensive-optimizations -fplugin-arg-polyopt-force" } */
#include "lanes.h"

OPAQUE void
largest (int n, double *result, float best, const float *a)
{
  long at = 0;
  for (int i = 0; i < n; i++) /* { dg-final { lanes-ran . } } */
    if (a[i] > best)
      best = a[i], at = i;
  result[0] = best, result[1] = at;
}

typedef float quad __attribute__ ((vector_size (16)));
volatile quad start = { 1, NAN, NAN, NAN };

/* The argument arrives in a register that has NaNs beside it.  */
OPAQUE void
search (int n, double *result, const float *a)
{
  quad copy = start;
  largest (n, result, copy[0], a);
}

int
main (void)
{
  ARRAY (float, a, N, fill_float);
  ARRAY (double, result, 2, fill_double);
  for (volatile int n = 1; n <= N; n++)
    TRY (search (n, result, a), result, 2);
}

/* { dg-final { scan-dump {loses_[0-9]+:b32x2} } } */
/* { dg-final { same-output-as-plain } } */

/* Masked stores are dear.  An element that is stored anyway needs none, and a
   loop with several to one element stays scalar.  */
/* { dg-do run { target avx2 } } */
/* { dg-additional-options "-mavx2 -mno-avx512f" } */
#include "harness.h"

enum { N = 4003 };
float a[N], b[N], c[N];
int kinds[N];

OPAQUE void
clamp (int n, float *to, const float *x, const float *y)
{
  for (int i = 0; i < n; i++) /* { dg-line clamp } */
    {
      to[i] = 1.5 * x[i] / (0.25 + y[i] * y[i]) / (2.0 + x[i] * y[i] * y[i]);
      if (to[i] < 0.125f)
        to[i] = 0;
      else if (to[i] > 1)
        to[i] = 1;
    }
}

OPAQUE void
wrap (int n, float (*p)[2], const float *x)
{
  for (int i = 0; i < n; i++) /* { dg-line wrap } */
    for (int k = 0; k < 2; k++)
      {
        p[i][k] += x[i] / (p[i][k] * p[i][k] + 1) / (x[i] * x[i] + 2);
        if (p[i][k] > 0.5f)
          p[i][k] -= 1;
      }
}

OPAQUE void
choose (int n, const int *kind, float *to, const float *x, const float *y)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[no-gain\]} } */
    switch (kind[i])
      {
      case 1: to[i] += x[i] * x[i]; break;
      case 2: to[i] += y[i] * y[i]; break;
      case 3: to[i] *= x[i] - y[i]; break;
      default: to[i] -= x[i] * y[i];
      }
}

int
main (void)
{
  fill_float (b, sizeof b);
  fill_float (c, sizeof c);
  clamp (N, a, b, c);
  wrap (N / 2, (void *)a, b);
  choose (N, kinds, a, b, c);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { lanes-ran clamp } } */
/* { dg-final { lanes-ran wrap } } */
/* { dg-final { scan-dump-not {masked:|idle_|b64x4} } } */
/* { dg-final { same-output-as-plain } } */

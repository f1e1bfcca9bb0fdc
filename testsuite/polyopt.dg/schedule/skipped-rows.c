/* Where a test on data skips inner loops, the kernel runs only if a sample
   finds that enough rows pass.  Lanes then need no mask.  */

/* { dg-do run } */
/* { dg-require-effective-target avx2 } */
/* { dg-additional-options "-mavx2" } */
#include "harness.h"

enum
{
  N = 200
};

int mask[N];
double a[N * N], s[N];

#define ROWS(NAME)                                                            \
  OPAQUE void NAME (int n, const int *on, const double *x, double *restrict y) \
  {                                                                           \
    for (int i = 0; i < n; i++)                                               \
      if (on[i])                                                              \
        for (int j = 0; j < n; j++)                                           \
          y[i] += x[j * n + i] * x[j];                                        \
  }

ROWS (dense)  /* { dg-line dense } */
ROWS (sparse) /* { dg-line sparse } */

OPAQUE void
sums (int n, const int *on, const double *x, double *restrict y)
{
  for (int i = 0; i < n; i++) /* { dg-line sums } */
    {
      if (on[i] == 0)
        continue;
      double sum = 0;
      for (int j = 0; j < n; j++)
        sum += x[i * n + j] * x[j];
      y[i] = sum;
    }
}

/* No sample can be taken of this test, so it stays outside.  */
OPAQUE void
changing (int n, const double *x, double *restrict y)
{
  for (int i = 0; i < n; i++) /* { dg-missed {left alone} } */
    {
      if (__builtin_erf (y[i]) > 0.25)
        for (int j = 0; j < n; j++)
          y[i] += x[j * n + i];
    }
}

HARNESS void
pass_all_but_every (int period)
{
  for (int i = 0; i < N; i++)
    mask[i] = i % period != 0;
}

int
main (void)
{
  fill_double (a, sizeof a);
  mask[3] = 1;
  sparse (N, mask, a, s);
  pass_all_but_every (50);
  dense (N, mask, a, s);
  mix (s, sizeof s);
  sums (N, mask, a, s);
  mix (s, sizeof s);
  return finish ();
}

/* { dg-final { original-ran sparse "too little work" } } */
/* { dg-final { kernel-ran dense } } */
/* { dg-final { lanes-ran sums } } */
/* { dg-final { scan-dump {after unswitch} } } */
/* { dg-final { same-output-as-plain } } */

/* A sample of a test computes each of the scalars behind it once, however
   often the next one uses it.  */

/* { dg-do run } */
/* { dg-require-effective-target avx2 } */
/* { dg-additional-options "-mavx2" } */
#include "harness.h"

enum
{
  N = 200
};

double seed[N], a[N * N], s[N];

#define SERIES(t)                                                             \
  ((((((0.07 * t + 0.06) * t + 0.05) * t + 0.04) * t + 0.03) * t + 0.9) * t)

#define ROWS(NAME)                                                            \
  OPAQUE void NAME (int n, const double *t0, const double *x,                 \
                    double *restrict y)                                       \
  {                                                                           \
    for (int i = 0; i < n; i++)                                               \
      {                                                                       \
        double t1 = SERIES (t0[i]), t2 = SERIES (t1), t3 = SERIES (t2),       \
               t4 = SERIES (t3), t5 = SERIES (t4), t6 = SERIES (t5);          \
        double sum = t1 + t2 + t3 + t4 + t5;                                  \
        if (t6 > 0)                                                           \
          for (int j = 0; j < n; j++)                                         \
            sum += x[i * n + j] * x[j];                                       \
        y[i] = sum;                                                           \
      }                                                                       \
  }

ROWS (dense)  /* { dg-line dense } */
ROWS (sparse) /* { dg-line sparse } */

HARNESS void
pass_all_but_every (int period)
{
  for (int i = 0; i < N; i++)
    seed[i] = i % period ? 0.001 * i : -0.1;
}

int
main (void)
{
  fill_double (a, sizeof a);
  seed[3] = 0.1;
  sparse (N, seed, a, s);
  pass_all_but_every (50);
  dense (N, seed, a, s);
  mix (s, sizeof s);
  return finish ();
}

/* { dg-final { original-ran sparse "too little work" } } */
/* { dg-final { kernel-ran dense } } */
/* { dg-final { same-output-as-plain } } */

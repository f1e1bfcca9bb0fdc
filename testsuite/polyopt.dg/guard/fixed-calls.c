/* Calls with fixed arguments do not keep a loop in order, unless they fail.  */
/* { dg-do run { target avx2 } } */
/* { dg-additional-options "-mavx2" } */
#include "harness.h"

#include <errno.h>
#include <fenv.h>
#include <math.h>

enum { N = 4003 };
float p[N], m[N], v[N];

#define STEP(beta, t)                                                         \
  for (int i = 0; i < n; i++)                                                 \
    p[i] -= m[i] / (1 - powf (beta, t))                                       \
            / (sqrtf (v[i] / (1 - powf (beta / 2, t))) + 1e-8f)

OPAQUE void
quiet (int n, float beta, int t)
{
  STEP (beta, t); /* { dg-line quiet } */
}

OPAQUE void
failing (int n, float beta, int t)
{
  STEP (beta, t); /* { dg-line failing } */
}

static void
observe (void)
{
  note (errno);
  note (fetestexcept (FE_INVALID | FE_OVERFLOW | FE_DIVBYZERO));
  errno = EPERM;
  feclearexcept (FE_ALL_EXCEPT);
}

int
main (void)
{
  for (int i = 0; i < N; i++)
    m[i] = i, v[i] = i + 1;
  errno = EPERM;
  quiet (N, 0.9f, 3);
  observe ();
  quiet (0, 1e30f, 3);
  observe ();
  mix (p, sizeof p);

  /* The last error is that of a square root, and then that of a power.  */
  v[N - 5] = -1;
  quiet (N - 3, 0.9f, 3);
  observe ();
  failing (N - 3, 0.1f, 300);
  observe ();
  return finish ();
}

/* { dg-final { lanes-ran quiet } } */
/* { dg-final { original-ran failing "a call sets errno" } } */
/* { dg-final { same-output-as-plain } } */

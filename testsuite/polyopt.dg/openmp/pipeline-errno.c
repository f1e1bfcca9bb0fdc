/* The tasks of a pipeline set errno to different values, and the last wins. */

/* { dg-do run } */
/* { dg-additional-options "-fopenmp -fplugin-arg-polyopt-parallel=openmp" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

#include <errno.h>
#include <math.h>

enum
{
  STEPS = 400
};

double a[1700], b[1700], source[STEPS];

OPAQUE void
diffuse (int steps, int n)
{
  for (int t = 0; t < steps; t++) /* { dg-line nest } */
    {
      a[0] = log (source[t] + fmin (fabs (a[1]), 0));
      for (int i = 1; i < n; i++)
        b[i] = (a[i - 1] + a[i + 1]) / 2;
      for (int i = 1; i < n; i++)
        a[i] = (b[i - 1] + b[i + 1]) / 2;
    }
}

OPAQUE void
run (int step, double early, double late)
{
  for (volatile int t = 0; t < STEPS; t++)
    source[t] = t == 5 ? early : t == step ? late : 1;
  errno = EINTR;
  diffuse (STEPS, 1699);
  note (errno);
}

int
main (void)
{
  run (6, 1, 1);
  for (int step = 40; step < STEPS; step += 33)
    {
      run (step, 0, -1);
      run (step, -1, 0);
    }
  return finish ();
}

/* { dg-final { scan-dump {atomic_read} } } */
/* { dg-final { threads-ran nest } } */
/* { dg-final { same-output-as-plain } } */

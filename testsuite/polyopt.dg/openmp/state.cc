/* Threads that exist already take the caller's rounding mode, and hand back
   errno and their exceptions.  The nest is in a template, and is optimised at
   link time.  */

/* { dg-do run } */
/* { dg-additional-options "-fopenmp -fplugin-arg-polyopt-parallel=openmp" } */
/* { dg-additional-options "-frounding-math -flto" } */
#include "harness.h"

#include <cerrno>
#include <cfenv>
#include <cmath>

double a[600][600], b[600][600];

template <typename T>
OPAQUE void
roots (int n, T (*__restrict to)[600], T (*__restrict from)[600])
{
  for (int j = 0; j < n; j++) /* { dg-line nest } */
    for (int i = 0; i < n; i++)
      to[i][j] = std::sqrt (from[i][j]) / 3;
}

static void
run (int mode, double last)
{
  a[599][599] = last;
  std::fesetround (mode);
  std::feclearexcept (FE_ALL_EXCEPT);
  errno = EINTR;
  roots (600, b, a);
  note (errno);
  note (std::fetestexcept (FE_ALL_EXCEPT));
  mix (b, sizeof b - sizeof **b);
}

int
main ()
{
  for (int i = 0; i < 600 * 600; i++)
    a[i / 600][i % 600] = i;
  run (FE_TONEAREST, 1);
  run (FE_UPWARD, -1);
  run (FE_DOWNWARD, 1);
  return finish ();
}

/* { dg-final { threads-ran nest } } */
/* { dg-final { same-output-as-plain } } */

/* A vector loop may call a SIMD clone with all its lanes idle, and then with a
   reference to nothing, as in "if (wanted[i]) scale (*p, ...)".  */

/* { dg-do run { target { sse2 && lp64 } } } */
/* { dg-additional-options "-fopenmp-simd -fplugin-arg-polyopt-force" } */
#include "hazards.h"

enum
{
  N = 30
};

extern "C" {
#pragma omp declare simd uniform(factor, y, n) inbranch simdlen(4)
void
scale (const float &factor, float *y, int n, int term)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      y[j * n + i] = y[j * n + i] * factor + term;
}
}

typedef int lanes __attribute__ ((vector_size (16)));
void in_lanes (const float *, float *, int, lanes, lanes mask)
    __asm__ ("_ZGVbM4uuuv_scale");

float y[N * N], half = 0.5f;
volatile int size = N;

int
main ()
{
  fill_float (y, sizeof y);
  in_lanes (&half, y, size, lanes{ 1, 2, 3, 4 }, lanes{ -1, 0, -1, -1 });
  in_lanes ((float *)before_gap (0), y, size, lanes{}, lanes{});
  mix (y, sizeof y);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

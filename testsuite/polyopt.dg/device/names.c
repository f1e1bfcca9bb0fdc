/* Names that OpenCL reserves, or that are not ASCII, do no harm.  */

/* { dg-do run { target opencl } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=opencl" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

float global[30][30], größe[30][30];

OPAQUE void
kernel (int local, float half, float (*barrier)[30])
{
  for (int uint = 0; uint < local; uint++) /* { dg-line nest } */
    for (int λ = 0; λ < local; λ++)
      barrier[uint][λ] = half * global[λ][uint];
}

int
main (void)
{
  fill_float (global, sizeof global);
  kernel (30, 0.5f, größe);
  mix (größe, sizeof größe);
  return finish ();
}

/* { dg-optimized "offloaded" "" { target *-*-* } nest } */
/* { dg-final { scan-offload {launch kernel0.*\mbarrier_\d+\[} } } */
/* { dg-final { device-ran nest } } */
/* { dg-final { same-output-as-plain } } */

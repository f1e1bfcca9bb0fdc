/* Kernels run beside the program's own offloading, in another object too, and
   leave its mappings as they are.  The mock skips the program's own launch.  */

/* { dg-do run { target nvptx } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=nvptx -fopenacc" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
/* { dg-additional-sources other.inc } */
#include "harness.h"

int a[40][40], unused[40];

void negate (int n, int (*a)[40]);

OPAQUE void
twice (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      a[i][j] *= 2;
}

int
main (void)
{
  a[3][5] = 7;
#pragma acc data copyin(a)
  {
#pragma acc parallel loop present(a) copyout(unused)
    for (int i = 0; i < 40; i++)
      unused[i] = a[i][i];
    twice (40);
    negate (40, a);
  }
  return a[3][5] != -14;
}

/* { dg-final { device-ran nest } } */
/* { dg-final { device-ran other.inc:6 } } */
/* { dg-final { mock-saw {launch of the program's own} 1 } } */

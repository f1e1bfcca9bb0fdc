/* What a device cannot do is left to the host's kernels.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=opencl" } */
/* { dg-additional-options "-fno-math-errno" } */
#include <math.h>

double a[999][999], b[999][999];

struct mixed { double weight; short count; } m[999][999];

void
sines (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {not offloaded.*\[device-call\]} } */
    for (int j = 0; j < n; j++)
      a[j][i] = sin (b[j][i]);
}

void
chain (int n, double x)
{
  for (int i = 0; i < n; i++) /* { dg-missed {not offloaded.*\[no-parallelism\]} } */
    for (int j = 0; j < n; j++)
      x = a[i][j] = x * x + b[i][j];
}

void
members (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {not offloaded.*\[device-layout\]} } */
    for (int j = 0; j < n; j++)
      m[j][i].weight *= m[j][i].count;
}

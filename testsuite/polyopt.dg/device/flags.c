/* A device would not raise the flags that this program looks at.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=opencl" } */
#include <fenv.h>

double a[999][999];

int
overflows (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {not offloaded.*\[exception-flags\]} } */
    for (int j = 0; j < n; j++)
      a[j][i] *= a[j][i];
  return fetestexcept (FE_OVERFLOW);
}

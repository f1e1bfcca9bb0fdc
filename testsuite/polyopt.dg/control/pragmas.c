/* A loop with a pragma is GCC's to compile, unless the attribute says not.  */

/* { dg-do compile } */
#include <polyopt.h>

double a[999][999], b[999][999];

void
unrolled (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\(line 13\).*\[pragma\]} } */
#pragma GCC unroll 2
    for (int j = 0; j < n; j++)
      b[j][i] = a[i][j];
}

POLYOPT_ON void
overridden (int n)
{
  for (int i = 0; i < n; i++) /* { dg-optimized "optimised" } */
#pragma GCC unroll 2
    for (int j = 0; j < n; j++)
      b[j][i] = a[i][j];
}

/* A function that calls setjmp.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */

#include <setjmp.h>

int a[40][40];
jmp_buf place;

void
scale (int n)
{
  if (setjmp (place))
    return;
  for (int i = 0; i < n; i++) /* { dg-missed {\[setjmp\]} } */
    for (int j = 0; j < n; j++)
      a[j][i] *= 3;
}

/* { dg-final { same-assembly-as-plain } } */

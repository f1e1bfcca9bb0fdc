/* GCC may reuse a pointer to a local array from an earlier life of that.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

int out[40][40];

OPAQUE void
resume (int n, int k)
{
  int i = 0;
  goto start;
  for (; i < n; i++)
    {
      int x[4];
      if (0)
        {
        start:;
          int *first = x + k;
          *first = 1;
          note (*first);
        }
      x[0] = i, x[1] = 2 * i, x[2] = 3 * i, x[3] = 4 * i;
      int *chosen = x + k, value = *chosen;
      for (int j = 0; j < n; j++)
        out[j][i] = value;
    }
}

int
main (void)
{
  resume (40, 3);
  mix (out, sizeof out);
  return finish ();
}

/* { dg-final { same-output-as-plain } } */

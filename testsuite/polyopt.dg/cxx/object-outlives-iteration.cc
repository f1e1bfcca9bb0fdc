/* GCC merges the two inner loops, so the array dies in only some iterations,
   and carries its value out of the others.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include <algorithm>
#include <array>
#include "harness.h"

double a[40][40], b[40][40];

OPAQUE void
groups (int n)
{
  for (int j = 0; j < n; j++) /* { dg-line nest } */
    {
      for (int i = 0;;)
        {
          std::array<double, 2> t;
          do
            {
              if (i >= n)
                goto next;
              if (i % 3 == 0)
                t = { 0, 1 };
              t[0] += a[i][j];
              t[1] *= 0.5;
              b[i][j] = std::max (t[0], t[1]);
            }
          while (++i % 3);
        }
    next:;
    }
}

int
main ()
{
  fill_double (a, sizeof a);
  groups (37);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } nest } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

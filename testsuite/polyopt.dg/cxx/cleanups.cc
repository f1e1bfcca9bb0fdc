/* A check that throws through a destructor, and std::min, whose arguments
   live in temporaries.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include <algorithm>
#include "harness.h"

int a[40][40], b[40][40];

struct scope
{
  ~scope () { note (7); }
};

OPAQUE void
limit (int n, int size)
{
  scope s;
  for (int i = 0; i < n; i++) /* { dg-line limit } */
    for (int j = 0; j < n; j++)
      {
        if (j >= size)
          throw j;
        a[j][i] = std::min (a[j][i] + 1, std::max (b[j][i], 0));
      }
}

int
main ()
{
  fill_int (a, sizeof a);
  fill_int (b, sizeof b);
  limit (37, 40);
  try
    {
      limit (37, 20);
    }
  catch (int j)
    {
      note (j);
    }
  mix (a, sizeof a);
  return finish ();
}

/* { dg-optimized "optimised" "" { target *-*-* } limit } */
/* { dg-final { kernel-ran limit } } */
/* { dg-final { original-ran limit "may not run to its end" } } */
/* { dg-final { same-output-as-plain } } */

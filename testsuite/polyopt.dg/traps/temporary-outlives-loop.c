/* The way out of a loop may read an object that is local to its body.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[99], b[99];

OPAQUE void
walk (int n)
{
  for (int i = 0;; i++)
    {
      double t[2] = { a[i], a[i] * 2 };
      b[i] = t[0] + t[1];
      if (i >= n)
        {
          mix (t, sizeof t);
          break;
        }
    }
}

int
main (void)
{
  fill_double (a, sizeof a);
  walk (90);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-final { same-output-as-plain } } */

/* Only a pure function reads a work array after its loop.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[20][20][32], b[20][20][32], last[20][32], work[32];

__attribute__ ((pure, noinline)) double
peek (int k)
{
  return work[k];
}

OPAQUE void
mirror (void)
{
  for (int i = 0; i < 20; i++) /* { dg-line nest } */
    {
      for (int j = 0; j < 20; j++)
        {
          for (int k = 0; k < 32; k++)
            work[k] = 2 * a[i][j][k];
          for (int k = 0; k < 32; k++)
            b[i][j][k] = work[k] * work[31 - k];
        }
      for (int k = 0; k < 32; k++)
        last[i][k] = peek (k);
    }
}

int
main (void)
{
  fill_double (a, sizeof a);
  mirror ();
  mix (b, sizeof b);
  mix (last, sizeof last);
  mix (work, sizeof work);
  return finish ();
}

/* { dg-final { scan-dump {write: [^\n]*-> line\w*\[} } } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

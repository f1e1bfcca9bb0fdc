/* OpenCL reports a command that ends abnormally only in its event.  */

/* { dg-do run { target opencl } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=opencl" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

unsigned a[9][11], b[9][11];

/* There are more launches than the runtime lets wait in its queue.  */
OPAQUE void
relax (int steps, int m, int n)
{
  for (int t = 0; t < steps; t++) /* { dg-line nest } */
    {
      for (int i = 1; i < m - 1; i++)
        for (int j = 0; j < n; j++)
          b[i][j] = a[i - 1][j] + a[i + 1][j] + t;
      for (int i = 1; i < m - 1; i++)
        for (int j = 0; j < n; j++)
          a[i][j] = b[i - 1][j] + 3 * b[i + 1][j];
    }
}

int
main (void)
{
  for (int pass = 0; pass < 2; pass++)
    relax (520, 9, 11);
  mix (a, sizeof a);
  mix (b, sizeof b);
  return finish ();
}

/* Each pass has two copies in, the launches, and two copies out.  */
/* { dg-final { device-ran nest } } */
/* { dg-final { events-released 2048 } } */
/* { dg-final { device-survives-aborts { 0 1 2 1025 1026 end-2 end-1 end } } } */
/* { dg-final { same-output-as-plain } } */

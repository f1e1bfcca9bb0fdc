/* Ten steps of a stencil on two arrays of 40 by 50 floats.  */

#include "harness.h"

float a[40][50], b[40][50];

OPAQUE void
relax (int steps, int m, int n)
{
  for (int t = 0; t < steps; t++)
    {
      for (int i = 1; i < m - 1; i++)
        for (int j = 1; j < n - 1; j++)
          b[i][j] = (a[i - 1][j] + a[i + 1][j] + a[i][j - 1] + a[i][j + 1]) / 4;
      for (int i = 1; i < m - 1; i++)
        for (int j = 1; j < n - 1; j++)
          a[i][j] = (b[i - 1][j] + b[i + 1][j] + b[i][j - 1] + b[i][j + 1]) / 4;
    }
}

int
main (void)
{
  fill_float (a, sizeof a);
  fill_float (b, sizeof b);
  relax (10, 40, 50);
  mix (a, sizeof a);
  mix (b, sizeof b);
  return finish ();
}

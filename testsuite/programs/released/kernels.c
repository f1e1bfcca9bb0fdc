/* The source of the files abi-1.1-*.s, and with -DMAIN their caller.  */

enum
{
  N = 1000
};

#ifndef MAIN
void
transpose (unsigned to[restrict][N], unsigned from[][N])
{
  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++)
      to[i][j] += from[j][i];
}

unsigned
total (unsigned a[][N])
{
  unsigned sum = 0;
  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++)
      sum += a[i][j] * j;
  return sum;
}

void
sweep (unsigned a[][N])
{
  for (int i = 1; i < N; i++)
    for (int j = 1; j < N; j++)
      a[i][j] += a[i - 1][j] * a[i][j - 1];
}
#else
#include "harness.h"

void transpose (unsigned to[][N], unsigned from[][N]), sweep (unsigned a[][N]);
unsigned total (unsigned a[][N]);

int
main (void)
{
  static unsigned a[N][N], b[N][N];
  fill (a, sizeof a);
  for (int pass = 0; pass < 5; pass++)
    {
      transpose (b, a);
      note (total (b));
      sweep (a);
    }
  mix (a, sizeof a);
  return finish ();
}
#endif

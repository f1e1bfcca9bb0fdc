#include "harness.h"

#define N 30

int a[N][N];

OPAQUE int
settle (int n)
{
  int count = 0, most;
  do
    {
      most = 0;
      for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
          {
            a[j][i] /= 16;
            most = a[j][i] > most ? a[j][i] : most;
          }
      count++;
    }
  while (most > 9);
  return count;
}

int
main (void)
{
  a[4][5] = 2000, a[20][1] = 900;
  note (settle (N));
  mix (a, sizeof a);
  return finish ();
}

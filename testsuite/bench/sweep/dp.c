/* Conditional dynamic programming: the longest common subsequence.  */

#define ELEMENT int
#include "sweep.h"

KERNEL void
kernel (int n, int *s, int *t, int *length)
{
  for (int i = 1; i < n; i++)
    for (int j = 1; j < n; j++)
      if (s[i] == t[j])
        length[i * n + j] = length[(i - 1) * n + j - 1] + 1;
      else if (length[(i - 1) * n + j] > length[i * n + j - 1])
        length[i * n + j] = length[(i - 1) * n + j];
      else
        length[i * n + j] = length[i * n + j - 1];
}

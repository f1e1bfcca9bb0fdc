/* Nests whose loops must not be swapped, though their strides invite it.  */

#include "harness.h"

double grid[50][50];
int table[50][50];

OPAQUE void
shift (int n)
{
  for (int i = 1; i < n; i++)
    for (int j = 0; j < n - 1; j++)
      grid[j][i] = grid[j + 1][i - 1] + 1;
}

OPAQUE unsigned
checksum (int n)
{
  unsigned hash = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      hash = hash * 31 + table[j][i];
  return hash;
}

int
main (void)
{
  fill_int (table, sizeof table);
  shift (50);
  shift (40);
  note (checksum (50));
  mix (grid, sizeof grid);
  return finish ();
}

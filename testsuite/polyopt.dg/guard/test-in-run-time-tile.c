/* Only a test reads the table, at the start of each tile.  The model has a
   tile at every index, but the table ends with the last real one.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */

#include "hazards.h"

enum
{
  N = 100,
  SIZE = 64
};

double a[N][N], b[N][N];
unsigned char levels[N];

OPAQUE void
add (int n, int size, int limit, unsigned char **rows)
{
  for (int ii = 0; ii < n; ii += size) /* { dg-missed {\[trip-count\]} } */
    for (int j = 0; j < n; j++)
      {
        if (rows[ii][j] >= limit)
          abort ();
        for (int i = ii; i < (ii + size < n ? ii + size : n); i++)
          a[i][j] += b[i][j];
      }
}

int
main (void)
{
  unsigned char **rows = before_gap ((SIZE + 1) * sizeof *rows);
  rows[0] = rows[SIZE] = levels;
  fill_double (b, sizeof b);
  add (N, SIZE, 256, rows);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { same-output-as-plain } } */

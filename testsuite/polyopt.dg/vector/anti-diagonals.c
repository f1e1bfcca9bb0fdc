/* With default options, tables of one row get lanes along their
   anti-diagonals, and a sweep gets them beside its largest change.  */
/* { dg-do run { target avx2 } } */
/* { dg-options "-O2 -march=haswell -mtune=haswell -ffp-contract=off" } */
#include "lanes.h"

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

/* The left neighbour is read from the row just before it is overwritten.  */
OPAQUE void
edit_distance (int n, int m, int *row, const char *a, const char *b)
{
  for (int i = 1; i <= n; i++) /* { dg-line edit } */
    {
      int corner = row[0];
      row[0] = i;
      for (int j = 1; j <= m; j++)
        {
          int above = row[j];
          row[j] = MIN (MIN (above, row[j - 1]) + 1,
                        corner + ((a[i - 1] ^ b[j - 1]) & 1));
          corner = above;
        }
    }
}

OPAQUE int
alignment (int n, int m, int *row, const char *a, const char *b)
{
  int best = 0;
  for (int i = 0; i < n; i++) /* { dg-line align } */
    for (int j = 0, corner = 0, left = 0; j < m; j++)
      {
        int above = row[j], match = corner + ((a[i] ^ b[j]) & 7) - 4;
        row[j] = left = MAX (MAX (above, left) - 2, MAX (match, 0));
        best = MAX (best, left);
        corner = above;
      }
  return best;
}

/* The cell above and to the right is on the same anti-diagonal.  */
OPAQUE void
slanted (int n, int m, int *row, const char *a)
{
  for (int i = 0; i < n; i++) /* { dg-bogus "vectors along" } */
    for (int j = 0, left = 0; j < m; j++)
      row[j] = left = (MAX (row[j + 1], left) + row[j] + a[i]) & 255;
}

OPAQUE double
sweep (int n, double *y, const double *x)
{
  double change = 0;
  for (int i = 1; i < n - 1; i++) /* { dg-final { lanes-ran . } } */
    {
      y[i] = (x[i - 1] + x[i + 1]) / 2;
      if (fabs (y[i] - x[i]) > change)
        change = fabs (y[i] - x[i]);
    }
  return change;
}

int
main (void)
{
  enum { ROWS = 1030, COLUMNS = 203, CELLS = 5001 };
  ARRAY (char, a, ROWS, fill);
  ARRAY (char, b, COLUMNS, fill);
  ARRAY (int, row, COLUMNS + 1, fill_int);
  ARRAY (double, x, CELLS, fill_double);
  ARRAY (double, y, CELLS, fill_double);
  TRY (edit_distance (ROWS, COLUMNS, row, a, b), row, COLUMNS + 1);
  TRY (note (alignment (ROWS, COLUMNS, row + 1, a, b)), row, COLUMNS + 1);
  TRY (slanted (ROWS, COLUMNS, row, a), row, COLUMNS + 1);
  TRY (y[0] = sweep (CELLS, y, x), y, CELLS);
}

/* { dg-optimized {i \+ j, i; tiles of i by 512; vectors} "" { target *-*-* } edit } */
/* { dg-optimized {i \+ j, i; tiles of i by 512; vectors} "" { target *-*-* } align } */
/* { dg-final { lanes-ran edit } } */
/* { dg-final { lanes-ran align } } */
/* { dg-final { same-output-as-plain } } */

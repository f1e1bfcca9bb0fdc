/* An array that escapes, or is read after the region, keeps all its
   elements.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[70][70], b[70][70], *saved;

OPAQUE void
escapes (int n)
{
  double (*rows)[n] = malloc (n * sizeof *rows);
  if (!rows)
    abort ();
  for (int i = 0; i < n; i++) /* { dg-line escapes } */
    for (int j = 1; j < n - 1; j++)
      rows[i][j] = a[i][j - 1] + a[i][j] + a[i][j + 1];
  for (int i = 1; i < n - 1; i++)
    for (int j = 1; j < n - 1; j++)
      b[i][j] = rows[i - 1][j] + rows[i][j] + rows[i + 1][j];
  saved = *rows;
}

OPAQUE void
read_later (int n)
{
  double (*rows)[n] = malloc (n * sizeof *rows);
  if (!rows)
    abort ();
  for (int i = 0; i < n; i++) /* { dg-line later } */
    for (int j = 1; j < n - 1; j++)
      rows[i][j] = a[i][j - 1] + a[i][j] + a[i][j + 1];
  for (int i = 1; i < n - 1; i++)
    for (int j = 1; j < n - 1; j++)
      b[i][j] = rows[i - 1][j] + rows[i][j] + rows[i + 1][j];
  note (n);
  b[0][0] = rows[n / 2][n / 3];
  free (rows);
}

int
main (void)
{
  fill_double (a, sizeof a);
  escapes (69);
  mix (saved + 69 + 1, 67 * sizeof *saved);
  free (saved);
  read_later (69);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-final { scan-dump-not {(?n)load:f64\S*\(.* & 3\)} } } */
/* { dg-final { kernel-ran escapes } } */
/* { dg-final { kernel-ran later } } */
/* { dg-final { same-output-as-plain } } */

/* An array that is dead after the region shrinks to a few rows that take
   turns.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[70][70], b[70][70];

OPAQUE void
blur (int n)
{
  double (*rows)[n] = malloc (n * sizeof *rows);
  if (!rows)
    abort ();
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 1; j < n - 1; j++)
      rows[i][j] = a[i][j - 1] + a[i][j] + a[i][j + 1];
  for (int i = 1; i < n - 1; i++)
    for (int j = 1; j < n - 1; j++)
      b[i][j] = rows[i - 1][j] + rows[i][j] + rows[i + 1][j];
  free (rows);
}

int
main (void)
{
  fill_double (a, sizeof a);
  blur (3);
  blur (69);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-optimized "fusion" "" { target *-*-* } nest } */
/* { dg-final { scan-dump {(?n)load:f64\S*\(.* & 3\)} } } */
/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

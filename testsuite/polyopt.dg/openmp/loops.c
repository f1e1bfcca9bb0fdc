/* Boxes, a triangle, a reduction and a pipeline run by OpenMP constructs, in a
   program that does not link libpolyopt.  */

/* { dg-do run } */
/* { dg-additional-options "-fopenmp -fplugin-arg-polyopt-parallel=openmp" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[140][1700], b[140][1700];
unsigned counts[256];

OPAQUE void
boxes (int rows, int columns)
{
  for (int i = 0; i < rows; i++) /* { dg-line boxes } */
    for (int j = 0; j < columns; j++)
      b[i][j] += a[i][j];
}

OPAQUE void
triangle (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line triangle } */
    for (int j = 0; j <= i; j++)
      b[i][j] += a[j][i];
}

OPAQUE void
histogram (int n, const unsigned char *restrict bytes)
{
  for (int i = 0; i < n; i++) /* { dg-line histogram } */
    counts[bytes[i]]++;
}

OPAQUE void
sweep (int rows, int columns)
{
  for (int i = 1; i < rows - 1; i++) /* { dg-line sweep } */
    for (int j = 1; j < columns - 1; j++)
      a[i][j] = (a[i - 1][j] + a[i][j - 1] + a[i][j + 1] + a[i + 1][j]) / 4;
}

int
main (void)
{
  fill_double (a, sizeof a);
  for (int n = 1; n < 140; n += n / 2 + 1)
    {
      boxes (n, 12 * n);
      triangle (n);
      histogram (n * n, (const unsigned char *)a);
      sweep (n, 1699);
    }
  mix (a, sizeof a);
  mix (b, sizeof b);
  mix (counts, sizeof counts);
  return finish ();
}

/* { dg-final { scan-dump {omp for seat\S* = 0 to [^\n]*, seat} } } */
/* { dg-final { scan-dump {atomic_read} } } */
/* { dg-final { threads-ran boxes } } */
/* { dg-final { threads-ran triangle } } */
/* { dg-final { threads-ran histogram } } */
/* { dg-final { threads-ran sweep } } */
/* { dg-final { same-output-as-plain } } */

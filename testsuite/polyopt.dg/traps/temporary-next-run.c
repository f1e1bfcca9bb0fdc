/* An array that only one region reads is still not dead after it, if that
   region runs again.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

double a[64][64], first[64 * 64], out[64][64];

OPAQUE void
reads_previous_plane (int steps, int n)
{
  double *planes = calloc (steps * 64 * 64, sizeof (double));
  const double *previous = first;
  for (int t = 0; t < steps; t++)
    {
      for (int i = 0; i < n; i++) /* { dg-line plane } */
        for (int j = 0; j < n; j++)
          {
            planes[t * 4096L + i * 64 + j] = a[i][j] * 2 + t;
            out[i][j] += previous[i * 64 + j];
          }
      previous = planes + t * 4096L;
      note (t);
    }
  free (planes);
}

OPAQUE void
reads_previous_allocation (int steps, int n)
{
  double *previous = calloc (64 * 64, sizeof (double));
  for (int t = 0; t < steps; t++)
    {
      double *next = malloc (64 * 64 * sizeof (double));
      for (int i = 0; i < n; i++) /* { dg-line fresh } */
        for (int j = 0; j < n; j++)
          {
            next[i * 64 + j] = a[i][j] + t;
            out[i][j] += previous[i * 64 + j];
          }
      free (previous);
      previous = next;
    }
  free (previous);
}

/* Only the first step has the stride that the kernel is made for.  */
OPAQUE void
falls_back_later (int steps, int n, const int *strides)
{
  double (*tmp)[64] = calloc (64 * 64, sizeof (double));
  for (int t = 0; t < steps; t++)
    {
      int stride = strides[t];
      note (t);
      for (int i = 0; i < n; i++) /* { dg-line later } */
        for (int j = 0; j < n; j++)
          if (j * stride < n)
            tmp[i][j] = a[i][j] + t;
      for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
          out[i][j] += tmp[i][j];
    }
  free (tmp);
}

int
main (void)
{
  fill_double (a, sizeof a);
  reads_previous_plane (3, 64);
  reads_previous_allocation (3, 64);
  falls_back_later (3, 64, (int[]){ 1, 2, 2 });
  mix (out, sizeof out);
  return finish ();
}

/* { dg-final { kernel-ran plane } } */
/* { dg-final { kernel-ran fresh } } */
/* { dg-final { kernel-ran later } } */
/* { dg-final { original-ran later "stride is not 1" } } */
/* { dg-final { same-output-as-plain } } */

/* Stores of bytes fill in the pointer to the next row of indices.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

int zeros[1];

#define GATHER                                                                \
  for (int i = 0; i < n; i++)                                                 \
    for (int j = 0; j < m; j++)                                               \
      for (int k = 0; k < sizeof (int *); k++)                                \
  out[i][j * sizeof (int *) + k] = in[index[i][j] + k]

OPAQUE void
apart (int n, int m, char **out, int **index, const char *in)
{
  GATHER; /* { dg-line apart } */
}

OPAQUE void
gather (int n, int m, char **out, int **index, const char *in)
{
  GATHER; /* { dg-line gather } */
}

OPAQUE void
scatter (int n, int m, char *out, int **index, const char *in)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      for (int k = 0; k < sizeof (int *); k++)
        out[index[i][j] + k] = in[k];
}

int
main (void)
{
  int *row = zeros, *index[2] = { zeros, zeros }, *copies[2];
  char *out[2] = { (char *)&copies[0], (char *)&copies[1] };
  apart (2, 1, out, index, (char *)&row);
  note (copies[0] == row && copies[1] == row);

  index[1] = NULL;
  out[0] = (char *)&index[1];
  gather (2, 1, out, index, (char *)&row);
  note (index[1] == row);

  index[1] = NULL;
  scatter (2, 1, out[0], index, (char *)&row);
  note (index[1] == row);
  return finish ();
}

/* { dg-final { kernel-ran apart } } */
/* { dg-final { original-ran gather "overwritten" } } */
/* { dg-final { same-output-as-plain } } */

/* Stores clear the flags that would make an index follow a null pointer.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

int a[4000], b[100];

OPAQUE void
scatter (int n, int *out, const int *has, const int *place)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      out[(has[i] ? place[i] : i + 1) + j * 64] = 0;
}

OPAQUE void
gather (int n, int **out, const int *has, const int *place, const int *in)
{
  for (int i = 0; i < 2; i++)
    for (int j = 0; j < n; j++)
      out[i][j] = in[(has[i] && place[i] > 0 ? place[i] : 0) + j];
}

int
main (void)
{
  for (int i = 1; i < 40; i++)
    a[i] = 1;
  scatter (40, a, a, NULL);
  mix (a, sizeof a);
  a[1] = 1;
  gather (40, (int *[]){ a + 1, a + 100 }, a, NULL, b);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { same-output-as-plain } } */

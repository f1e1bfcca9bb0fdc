/* The step that raises the flag still hands on its other scalars.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

enum
{
  N = 60
};

double a[N][N];

OPAQUE double
eliminate (int n)
{
  _Bool is_singular = 0;
  double trace = 0;
  for (int k = 0; k < n; k++) /* { dg-line nest } */
    {
      if (is_singular)
        break;
      is_singular = a[k][k] < 1;
      trace += a[k][k];
      for (int i = k + 1; i < n; i++)
        {
          double f = a[i][k] / a[k][k];
          for (int j = k + 1; j < n; j++)
            a[i][j] -= f * a[k][j];
        }
    }
  return trace;
}

int
main (void)
{
  fill_double (a, sizeof a);
  for (int i = 0; i < N; i++)
    a[i][i] = i == 50 ? -1000 : 1000;
  double trace = eliminate (N);
  mix (&trace, sizeof trace);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */

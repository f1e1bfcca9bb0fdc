/* A member that is set only under a test is computed only under that test,
   and lives as long as its object even if the test never holds.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

struct vector
{
  int v[4];
};

struct vector out[40][40];
int flag[40], a[40][40][2], b[40][40][2];

OPAQUE void
load_flagged (int n, const int *p)
{
  for (int i = 0; i < n; i++) /* { dg-line loads } */
    {
      struct vector o;
      if (flag[i])
        for (int c = 0; c < 4; c++)
          o.v[c] = p[4 * i + c];
      for (int j = 0; j < n; j++)
        out[j][i] = o;
    }
}

OPAQUE void
divide_beyond (int n, int d)
{
  for (int i = 0; i < n; i++) /* { dg-line divides } */
    {
      struct vector o;
      if (i > d)
        for (int c = 0; c < 4; c++)
          o.v[c] = (1000 + c) / (i - d);
      for (int j = 0; j < n; j++)
        out[j][i] = o;
    }
}

OPAQUE void
running_sums (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line sums } */
    {
      int s[2];
      if (2 * i > 2 * n + 1)
        for (int c = 0; c < 2; c++)
          s[c] = 7;
      for (int j = 0; j < n; j++)
        {
          for (int c = 0; c < 2; c++)
            s[c] = j ? s[c] + a[j][i][c] : a[j][i][c];
          for (int c = 0; c < 2; c++)
            b[j][i][c] = s[c];
        }
    }
}

int
main (void)
{
  load_flagged (37, NULL);
  divide_beyond (37, 5);
  mix (&out[3][6], 31 * sizeof (struct vector));
  fill_int (a, sizeof a);
  running_sums (37);
  mix (b, sizeof b);
  return finish ();
}

/* { dg-final { kernel-ran loads } } */
/* { dg-final { kernel-ran divides } } */
/* { dg-final { kernel-ran sums } } */
/* { dg-final { same-output-as-plain } } */

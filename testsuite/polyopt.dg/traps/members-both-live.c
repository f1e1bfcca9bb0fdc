/* Members of local arrays are assigned many times, so a copy between one and
   another scalar does not make the two the same.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"

unsigned a[40][40][2], b[40][40][2], out[40][2];

OPAQUE void
go_on_from_copy (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line copied } */
    {
      unsigned s[2];
      for (int c = 0; c < 2; c++)
        s[c] = 0;
      for (int j = 0; j < n; j++)
        {
          unsigned t[2];
          for (int c = 0; c < 2; c++)
            t[c] = s[c];
          for (int k = 0; k < n; k++)
            for (int c = 0; c < 2; c++)
              t[c] += a[k][i][c];
          for (int c = 0; c < 2; c++)
            s[c] = t[c];
          for (int k = 0; k < n; k++)
            for (int c = 0; c < 2; c++)
              t[c] += a[j][k][c];
          for (int c = 0; c < 2; c++)
            b[i][j][c] = t[c];
        }
    }
}

OPAQUE void
second_half (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line halved } */
    {
      unsigned s[2], half[2];
      for (int c = 0; c < 2; c++)
        s[c] = 0;
      int k = 0;
      do
        for (int c = 0; c < 2; c++)
          s[c] += a[k][i][c];
      while (++k < n);
      for (int c = 0; c < 2; c++)
        half[c] = s[c];
      for (k = 0; k < n; k++)
        for (int c = 0; c < 2; c++)
          s[c] += b[k][i][c];
      for (int c = 0; c < 2; c++)
        out[i][c] = s[c] - half[c];
    }
}

int
main (void)
{
  fill (a, sizeof a);
  go_on_from_copy (37);
  second_half (37);
  mix (b, sizeof b);
  mix (out, sizeof out);
  return finish ();
}

/* { dg-final { kernel-ran copied } } */
/* { dg-final { kernel-ran halved } } */
/* { dg-final { same-output-as-plain } } */

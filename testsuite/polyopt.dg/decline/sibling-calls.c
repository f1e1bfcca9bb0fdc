/* This recursion fits the stack only by its sibling calls.  */

/* { dg-do run } */
#include "harness.h"

double a[200][200], b[200][200], c[200][200], total;
void odd (long k, int n);

__attribute__ ((noinline)) void
even (long k, int n)
{
  if (k == 0)
    return;
  if (k % 1000000 == 0)
    {
      double sum = 0;
      for (int i = 0; i < n; i++) /* { dg-missed {a sibling call} } */
        for (int j = 0; j < n; j++)
          {
            for (int l = 0; l < n; l++)
              c[i][j] += a[i][l] * b[l][j];
            sum += c[i][j];
          }
      total += sum;
    }
  odd (k - 1, n);
}

__attribute__ ((noinline)) void
odd (long k, int n)
{
  even (k - 1, n);
}

int
main (void)
{
  a[0][0] = b[0][0] = 1;
  even (4000000, 200);
  mix (&total, sizeof total);
  return finish ();
}

/* { dg-final { same-output-as-plain } } */

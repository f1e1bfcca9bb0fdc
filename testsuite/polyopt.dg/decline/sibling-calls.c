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

/* A call of itself is a sibling call too, if it passes a structure.  */
struct state
{
  long k, n;
};

__attribute__ ((noinline)) long
count (struct state s)
{
  double sum = 0;
  for (int i = 0; i < s.n; i++) /* { dg-missed {a sibling call} } */
    for (int j = 0; j < s.n; j++)
      sum += c[j][i] = a[j][i] * 3;
  total += sum;
  return s.k == 0 || count ((struct state){ s.k - 1, 1 });
}

/* A recursion may have a kernel to which nothing of its frame escapes.  */
void
halve (int n)
{
  if (n > 100)
    halve (n / 2), halve (n / 2);
  for (int i = 0; i < n; i++) /* { dg-optimized {register tiles} } */
    for (int j = 0; j < n; j++)
      for (int l = 0; l < n; l++)
        c[i][j] += a[i][l] * b[l][j];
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
